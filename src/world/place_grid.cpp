#include "world/place_grid.hpp"

#include <cmath>
#include <numeric>

namespace sitrep {

void PlaceGrid::build(Vec2 extent, int layer_count, std::span<const float> xs, std::span<const float> ys,
                      std::span<const std::uint8_t> layers) {
  constexpr float smallest_cell = 32;
  constexpr float things_per_cell = 2;

  const std::size_t count = xs.size();
  const float area = extent.x * extent.y * static_cast<float>(layer_count);
  cell_ = std::max(smallest_cell, std::ceil(std::sqrt(things_per_cell * area / static_cast<float>(count + 1))));
  per_metre_ = 1 / cell_;
  columns_ = static_cast<int>(extent.x * per_metre_) + 1;
  rows_ = static_cast<int>(extent.y * per_metre_) + 1;
  layer_size_ = columns_ * rows_;

  cell_of_.resize(count);
  const float per_metre = per_metre_;
  const int columns = columns_;
  const int layer_size = layer_size_;
  for (std::size_t i = 0; i < count; ++i) {
    cell_of_[i] =
        layers[i] * layer_size + static_cast<int>(ys[i] * per_metre) * columns + static_cast<int>(xs[i] * per_metre);
  }

  // Each cell is counted two places on, so that placing its entries leaves its start in its own place.
  starts_.assign(layer_count * layer_size_ + 2, 0);
  for (const int cell : cell_of_) ++starts_[cell + 2];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  x_.resize(count);
  y_.resize(count);
  item_.resize(count);
  for (std::size_t i = 0; i < count; ++i) {
    const int entry = starts_[cell_of_[i] + 1]++;
    x_[entry] = xs[i];
    y_[entry] = ys[i];
    item_[entry] = static_cast<std::int32_t>(i);
  }
}

}  // namespace sitrep
