#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>

#include "nav/terrain.hpp"

namespace sitrep {

/// Finds the set cells under a line of some width. It takes a whole row of the line at each step, in whichever of the
/// grid's two layouts gives the fewest rows.
///
/// Lengths are in cells, and the line with its width must lie within one cell of the grid. The same cells are found
/// from either end. A wide line may also find cells just beyond its round ends.
class Sweep {
 public:
  // A line's direction is as good as random, so this is all whole numbers and masks, with no branch to guess wrongly.
  [[gnu::always_inline]] Sweep(const BitGrid& grid, Vec2 from, Vec2 to, float half_width) {
    Fixed x = fixed(from.x);
    Fixed y = fixed(from.y);
    Fixed run = fixed(to.x) - x;
    Fixed rise = fixed(to.y) - y;
    const Fixed steep = sign_mask(std::abs(run) - std::abs(rise));
    swap_if(steep, x, y);
    swap_if(steep, run, rise);
    steep_ = steep != 0;
    leftwards_ = run < 0;
    bits_ = std::array{&grid.rows, &grid.columns}[steep & 1];

    const Fixed half = fixed(half_width);
    least_ = x + (run & sign_mask(run)) - half;
    most_ = least_ + std::abs(run) + 2 * half;

    // The edges are laid out from the lower end, whichever end the sweep starts at, so that both round alike.
    const Fixed downwards = sign_mask(rise);
    x += run & downwards;
    y += rise & downwards;
    run = negated_if(downwards, run);
    rise = std::abs(rise);
    const Fixed low_row = (y - half) >> fraction_bits;
    rows_ = ((y + rise + half) >> fraction_bits) - low_row + 1;
    left_ = least_;
    right_ = most_;
    if (rise > std::abs(run) / flattest) [[likely]] {
      const double slope = static_cast<double>(run) / static_cast<double>(rise);
      const Fixed spread = half > 0 ? static_cast<Fixed>(static_cast<double>(half) * std::sqrt(1 + slope * slope)) : 0;
      const Fixed crossing = x + static_cast<Fixed>(static_cast<double>(low_row * one - y) * slope);
      step_ = static_cast<Fixed>(slope * one);
      left_ = crossing - spread + (step_ & sign_mask(step_));
      right_ = crossing + spread + (step_ & ~sign_mask(step_));
    }

    const Fixed skipped = (rows_ - 1) & downwards;
    first_row_ = low_row + skipped;
    left_ += skipped * step_;
    right_ += skipped * step_;
    row_step_ = negated_if(downwards, 1);
    step_ = negated_if(downwards, step_);
  }

  /// Offers the set cells to `accept(Cell)`, from the line's start onwards, until it takes one. Says whether it did.
  template <class Accept>
  [[gnu::always_inline]] bool find(Accept accept) const {
    const std::ptrdiff_t byte_step = row_step_ * bits_->stride();
    const std::uint8_t* bytes = bits_->row_bytes(first_row_);
    // Most rows are passed on one glance at a stretch that holds the line's width wherever in a cell its edge falls.
    const Fixed width = ((right_ - left_) >> fraction_bits) + 2;
    const bool can_glance = width <= BitRows::window_bits;
    const std::uint64_t glance = can_glance ? (std::uint64_t{1} << width) - 1 : 0;
    Fixed left = left_;
    for (Fixed rows = rows_; rows > 0; --rows, bytes += byte_step, left += step_) {
      if (can_glance && (BitRows::window(bytes, left >> fraction_bits) & glance) == 0) [[likely]] {
        continue;
      }
      const auto first = static_cast<int>(std::clamp(left, least_, most_ + one) >> fraction_bits);
      const auto last = static_cast<int>(std::clamp(left + right_ - left_, least_ - one, most_) >> fraction_bits);
      if (find_in_row(first, last, static_cast<int>(first_row_ + (rows_ - rows) * row_step_), accept)) return true;
    }
    return false;
  }

 private:
  using Fixed = std::int64_t;
  static constexpr int fraction_bits = 28;
  static constexpr Fixed one = Fixed{1} << fraction_bits;
  /// A line that runs further than this for each cell that it rises is swept as its bounding box, lest it overflow.
  static constexpr Fixed flattest = 1 << 24;

  static Fixed fixed(float value) { return static_cast<Fixed>(value * one); }
  static Fixed sign_mask(Fixed value) { return value >> 63; }
  static Fixed negated_if(Fixed mask, Fixed value) { return (value ^ mask) - mask; }
  static void swap_if(Fixed mask, Fixed& a, Fixed& b) {
    const Fixed difference = (a ^ b) & mask;
    a ^= difference;
    b ^= difference;
  }

  template <class Accept>
  bool find_in_row(int first, int last, int row, Accept& accept) const {
    while (first <= last) {
      const int column = leftwards_ ? bits_->previous_set(last, first, row) : bits_->next_set(first, last, row);
      if (column < first || column > last) break;
      if (accept(steep_ ? Cell{row, column} : Cell{column, row})) return true;
      first = leftwards_ ? first : column + 1;
      last = leftwards_ ? column - 1 : last;
    }
    return false;
  }

  const BitRows* bits_;
  bool steep_;
  bool leftwards_;
  Fixed first_row_;
  Fixed row_step_;
  Fixed rows_;
  Fixed least_;  ///< The line's bounds along a row.
  Fixed most_;
  Fixed left_;  ///< Its edges in the first row, were it endless.
  Fixed right_;
  Fixed step_ = 0;  ///< How far the edges move with each row.
};

/// A place in cells, kept just inside the map, so that one on its very edge does not count as in the wall beyond.
inline Vec2 in_cells(const Terrain& terrain, Vec2 place) {
  constexpr float inset = 1.0F / 1024;
  const Vec2 cells = place * terrain.cells_per_metre();
  const Vec2 most = Vec2(terrain.map().width, terrain.map().height) - inset;
  return glm::clamp(cells, Vec2(inset), most);
}

/// The share of `way` after which a line from `from` enters a cell that lies on it. Both are in metres.
inline float share_to_enter(const Terrain& terrain, Vec2 from, Vec2 way, Cell cell) {
  float share = 0;
  for (const int axis : {0, 1}) {
    const float face = static_cast<float>(cell[axis] + (way[axis] < 0 ? 1 : 0)) * terrain.map().cell;
    if (way[axis] != 0) share = std::max(share, (face - from[axis]) / way[axis]);
  }
  return share;
}

}  // namespace sitrep
