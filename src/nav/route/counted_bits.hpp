#pragma once

#include <utility>

#include "nav/bit_rows.hpp"

namespace sitrep::route {

/// Numbers the set cells of a grid, row by row, at a cost of a bit and a half for each cell.
class CountedBits {
 public:
  CountedBits() = default;

  /// The border of `bits` must be clear.
  explicit CountedBits(BitRows bits) : bits_(std::move(bits)), words_(bits_.words()) {
    before_.reserve(static_cast<std::size_t>(words_) * bits_.height());
    int count = 0;
    for (int row = 0; row < bits_.height(); ++row) {
      for (int word = 0; word < words_; ++word) {
        before_.push_back(count);
        count += count_ones(bits_.window(64 * word, row));
      }
    }
  }

  [[nodiscard]] const BitRows& bits() const { return bits_; }

  /// The number of the last set cell up to and including this one; -1 if there is none.
  [[nodiscard]] int number_at(int column, int row) const {
    const std::uint64_t up_to_here = bits_.window(column & ~63, row) << (63 - (column & 63));
    return before_[row * words_ + (column >> 6)] + count_ones(up_to_here) - 1;
  }

 private:
  /// `std::popcount` is a library call unless the build assumes a newer processor than the first x86-64.
  static int count_ones(std::uint64_t bits) {
    bits -= (bits >> 1) & 0x5555'5555'5555'5555;
    bits = (bits & 0x3333'3333'3333'3333) + ((bits >> 2) & 0x3333'3333'3333'3333);
    return static_cast<int>((((bits + (bits >> 4)) & 0x0F0F'0F0F'0F0F'0F0F) * 0x0101'0101'0101'0101) >> 56);
  }

  BitRows bits_;
  int words_ = 0;
  std::vector<int> before_;
};

}  // namespace sitrep::route
