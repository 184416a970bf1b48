#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "base/column.hpp"
#include "base/maths.hpp"

namespace sitrep {

/// Things sorted into coarse cells, in a layer for each side, for the questions in `nearby.hpp`. It has about as many
/// cells as things, so building it costs the same on any map.
class PlaceGrid {
 public:
  /// The `i`th place becomes the item `i`. Places lie between the origin and `extent`.
  void build(Vec2 extent, int layer_count, std::span<const float> xs, std::span<const float> ys,
             std::span<const std::uint8_t> layers);

  [[nodiscard]] int count(int layer) const { return starts_[(layer + 1) * layer_size_] - starts_[layer * layer_size_]; }
  [[nodiscard]] float cell() const { return cell_; }

  /// Calls `visit(Range)` for runs of entries that together cover a box.
  template <class Visit>
  void for_each_run(int layer, Vec2 low, Vec2 high, const Visit& visit) const {
    const int west = clamped(low.x, columns_);
    const int east = clamped(high.x, columns_);
    const int north = clamped(high.y, rows_);
    for (int row = clamped(low.y, rows_); row <= north; ++row) {
      const int* starts = &starts_[layer * layer_size_ + row * columns_];
      visit(Range{starts[west], starts[east + 1]});
    }
  }

  /// The entries.
  [[nodiscard]] const float* x() const { return x_.data(); }
  [[nodiscard]] const float* y() const { return y_.data(); }
  [[nodiscard]] const std::int32_t* item() const { return item_.data(); }

 private:
  [[nodiscard]] int clamped(float metres, int cells) const {
    return std::clamp(static_cast<int>(metres * per_metre_), 0, cells - 1);
  }

  float cell_ = 1;
  float per_metre_ = 1;
  int columns_ = 0;
  int rows_ = 0;
  int layer_size_ = 0;
  std::vector<int> starts_;
  std::vector<int> cell_of_;
  Column<float> x_;
  Column<float> y_;
  Column<std::int32_t> item_;
};

}  // namespace sitrep
