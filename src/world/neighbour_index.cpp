#include "world/neighbour_index.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace sitrep {
namespace {

constexpr int row_bits = 32;

}  // namespace

void NeighbourIndex::build(const Bodies& bodies, Vec2 extent, float new_range) {
  const std::size_t count = bodies.id.size();
  const Vec2 per_metre = Vec2(cells_per_range, 1) / new_range;
  // Empty cells at the end of each strip keep it from touching the start of the next.
  const int stride = static_cast<int>(extent.x * per_metre.x) + 1 + cells_per_range;
  const int strips = static_cast<int>(extent.y * per_metre.y) + 1;
  range = new_range;
  strip_stride = stride;

  pairs_.resize(count);
  for (std::size_t i = 0; i < count; ++i) {
    const int cell = static_cast<int>(bodies.y[i] * per_metre.y) * stride + static_cast<int>(bodies.x[i] * per_metre.x);
    pairs_[i] = static_cast<std::uint64_t>(cell) << row_bits | i;
  }
  sort_by_key(static_cast<int>(std::bit_width(static_cast<unsigned>(strips * stride))));

  for (Column<std::int32_t>* column : {&key, &row, &entry_of}) column->resize(count);
  for (Column<float>* column : {&x, &y, &velocity_x, &velocity_y, &radius}) column->resize(count);
  for (std::size_t entry = 0; entry < count; ++entry) {
    const auto from = static_cast<std::int32_t>(pairs_[entry]);
    key[entry] = static_cast<std::int32_t>(pairs_[entry] >> row_bits);
    row[entry] = from;
    entry_of[from] = static_cast<std::int32_t>(entry);
    x[entry] = bodies.x[from];
    y[entry] = bodies.y[from];
    velocity_x[entry] = bodies.velocity_x[from];
    velocity_y[entry] = bodies.velocity_y[from];
    radius[entry] = bodies.radius[from];
  }
  std::fill_n(key.end(), most_lanes, std::numeric_limits<std::int32_t>::max());
}

/// A radix sort whose digits have about as many values as there are bodies.
void NeighbourIndex::sort_by_key(int key_bits) {
  constexpr int fewest_digit_bits = 4;
  constexpr int most_digit_bits = 12;
  const int widest = std::clamp(static_cast<int>(std::bit_width(pairs_.size())), fewest_digit_bits, most_digit_bits);
  const int passes = (key_bits + widest - 1) / widest;
  const int digit_bits = (key_bits + passes - 1) / passes;
  const std::uint64_t digit_mask = (std::uint64_t{1} << digit_bits) - 1;

  spare_pairs_.resize(pairs_.size());
  for (int pass = 0; pass < passes; ++pass) {
    const int shift = row_bits + pass * digit_bits;
    counts_.assign(digit_mask + 1, 0);
    for (const std::uint64_t pair : pairs_) ++counts_[pair >> shift & digit_mask];
    std::exclusive_scan(counts_.begin(), counts_.end(), counts_.begin(), 0);
    for (const std::uint64_t pair : pairs_) spare_pairs_[counts_[pair >> shift & digit_mask]++] = pair;
    pairs_.swap(spare_pairs_);
  }
}

}  // namespace sitrep
