#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

namespace sitrep {

/// A bit for every cell of a grid, packed so that one load answers for a long stretch of a row.
///
/// A border round the grid, one row and `border` columns wide, may be read like any other cell.
class BitRows {
 public:
  static constexpr int border = 64;
  /// How many bits of a window are sure to be real: a load starts at a whole byte, so up to seven are shifted out.
  static constexpr int window_bits = 56;

  BitRows() = default;
  /// The grid starts clear, and every bit of the border is `outside`.
  BitRows(int width, int height, bool outside);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }

  [[nodiscard]] bool at(int column, int row) const { return ((*byte_of(column, row) >> (column & 7)) & 1) != 0; }

  /// The bits from `column` upwards, with `column` lowest.
  [[nodiscard]] std::uint64_t window(int column, int row) const { return window(row_bytes(row), column); }

  /// The bits from `column` downwards, with `column` highest.
  [[nodiscard]] std::uint64_t window_back(int column, int row) const {
    return load(byte_of(column, row) - 7) << (7 - (column & 7));
  }

  /// For a loop that steps from row to row by `stride` bytes: where column 0 of a row is.
  [[nodiscard]] const std::uint8_t* row_bytes(std::ptrdiff_t row) const { return &bytes_[origin_ + row * stride_]; }
  [[nodiscard]] std::ptrdiff_t stride() const { return stride_; }

  static std::uint64_t window(const std::uint8_t* row, std::ptrdiff_t column) {
    return load(row + (column >> 3)) >> (column & 7);
  }

  /// The first set column from `column` up to `last`, or something greater than `last`.
  [[nodiscard]] int next_set(int column, int last, int row) const {
    while (true) {
      const int clear = std::countr_zero(window(column, row) | (std::uint64_t{1} << window_bits));
      column += clear;
      if (column > last || clear < window_bits) return column;
    }
  }

  /// The first set column from `column` down to `last`, or something less than `last`.
  [[nodiscard]] int previous_set(int column, int last, int row) const {
    while (true) {
      const int clear = std::countl_zero(window_back(column, row) | (std::uint64_t{1} << (63 - window_bits)));
      column -= clear;
      if (column < last || clear < window_bits) return column;
    }
  }

  /// Calls `visit(column)` for each set cell of a row, in rising order.
  template <class Visit>
  void for_each_set(int row, Visit visit) const {
    for (int column = next_set(0, width_ - 1, row); column < width_; column = next_set(column + 1, width_ - 1, row)) {
      visit(column);
    }
  }

  /// How many words of 64 columns cover a row.
  [[nodiscard]] int words() const { return (width_ + 63) / 64; }

  /// All 64 bits from `column` upwards.
  [[nodiscard]] std::uint64_t word_from(int column, int row) const {
    return window(column, row) | (std::uint64_t{byte_of(column, row)[8]} << 1 << (63 - (column & 7)));
  }

  void set(int column, int row) { bytes_[offset_of(column, row)] |= static_cast<std::uint8_t>(1 << (column & 7)); }

  /// Sets the cells of `bits` in the `word`th word of a row. Bits past the grid's width are ignored.
  void set_word(int word, int row, std::uint64_t bits);

  /// Whether any cell is set.
  [[nodiscard]] bool any() const;

  /// The same grid with rows and columns exchanged.
  [[nodiscard]] BitRows transposed() const;

 private:
  static_assert(std::endian::native == std::endian::little);

  static std::uint64_t load(const std::uint8_t* bytes) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, bytes, sizeof bits);
    return bits;
  }
  [[nodiscard]] std::ptrdiff_t offset_of(int column, int row) const { return origin_ + row * stride_ + (column >> 3); }
  [[nodiscard]] const std::uint8_t* byte_of(int column, int row) const { return &bytes_[offset_of(column, row)]; }

  int width_ = 0;
  int height_ = 0;
  bool outside_ = false;
  std::ptrdiff_t stride_ = 0;
  std::ptrdiff_t origin_ = 0;
  std::vector<std::uint8_t> bytes_;
};

/// A grid kept by rows and again by columns, so that a line in any direction runs along the bits of one of them.
struct BitGrid {
  BitRows rows;
  BitRows columns;

  BitGrid() = default;
  explicit BitGrid(BitRows by_row) : rows(std::move(by_row)), columns(rows.transposed()) {}
};

}  // namespace sitrep
