#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "base/maths.hpp"
#include "nav/bit_rows.hpp"

namespace sitrep {

/// A cell's column and row, from the south-west corner.
using Cell = glm::ivec2;

/// Finds the set cells under a line of some width. It takes a whole row of the line at each step, in whichever of the
/// grid's two layouts gives the fewest rows.
///
/// Lengths are in cells, and the line with its width must lie within one cell of the grid. The same cells are found
/// from either end. A wide line may also find cells just beyond its round ends.
class Sweep {
 public:
  Sweep(const BitGrid& grid, Vec2 from, Vec2 to, float half_width)
      : steep_(std::abs(to.y - from.y) > std::abs(to.x - from.x)), bits_(steep_ ? &grid.columns : &grid.rows) {
    const int along = steep_ ? 1 : 0;
    const Vec2 start{from[along], from[1 - along]};
    const Vec2 end{to[along], to[1 - along]};
    leftwards_ = end.x < start.x;
    least_ = fixed(std::min(start.x, end.x) - half_width);
    most_ = fixed(std::max(start.x, end.x) + half_width);

    // The edges are laid out from the lower end, whichever end the sweep starts at, so that both round alike.
    const bool downwards = end.y < start.y;
    const float low_x = downwards ? end.x : start.x;
    const float low_y = std::min(start.y, end.y);
    const float high_y = std::max(start.y, end.y);
    const int low_row = static_cast<int>(low_y - half_width + 1.0) - 1;
    rows_ = static_cast<int>(high_y + half_width + 1.0) - low_row;
    const double run = double{downwards ? start.x : end.x} - low_x;
    const double rise = double{high_y} - low_y;
    left_ = least_;
    right_ = most_;
    if (rise > std::abs(run) * level_slope) {
      const double slope = run / rise;
      const double spread = half_width > 0 ? half_width * std::sqrt(1 + slope * slope) : 0;
      const double crossing = low_x + (low_row - double{low_y}) * slope;
      step_ = fixed(slope);
      left_ = fixed(crossing - spread) + std::min<std::int64_t>(step_, 0);
      right_ = fixed(crossing + spread) + std::max<std::int64_t>(step_, 0);
    }
    const int skipped = downwards ? rows_ - 1 : 0;
    row_step_ = downwards ? -1 : 1;
    first_row_ = low_row + skipped;
    left_ += skipped * step_;
    right_ += skipped * step_;
    step_ *= row_step_;
  }

  /// Offers the set cells to `accept(Cell)`, from the line's start onwards, until it takes one. Says whether it did.
  template <class Accept>
  [[nodiscard]] bool find(Accept accept) const {
    std::int64_t left = left_;
    std::int64_t right = right_;
    for (int row = first_row_, rows = rows_; rows > 0; --rows, row += row_step_, left += step_, right += step_) {
      const int first = static_cast<int>(std::clamp(left, least_, most_) >> fraction_bits);
      const int last = static_cast<int>(std::min(right, most_) >> fraction_bits);
      const int clear = std::countr_zero(bits_->window(first, row) | (std::uint64_t{1} << BitRows::window_bits));
      if (first + clear > last) [[likely]] {
        continue;
      }
      if (find_in_row(first, last, row, accept)) return true;
    }
    return false;
  }

 private:
  static constexpr int fraction_bits = 28;
  /// A line flatter than this is swept as its bounding box, which keeps slopes within the fixed point's range.
  static constexpr double level_slope = 1.0 / (1 << 24);

  static std::int64_t fixed(double value) { return static_cast<std::int64_t>(value * (1 << fraction_bits)); }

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

  bool steep_;
  const BitRows* bits_;
  bool leftwards_;
  int first_row_;
  int row_step_;
  int rows_;
  std::int64_t least_;  ///< The line's bounds along a row.
  std::int64_t most_;
  std::int64_t left_;  ///< Its edges in the first row, were it endless.
  std::int64_t right_;
  std::int64_t step_ = 0;  ///< How far the edges move with each row.
};

}  // namespace sitrep
