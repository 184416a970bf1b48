#include "nav/bit_rows.hpp"

#include <algorithm>
#include <array>

namespace sitrep {
namespace {

using Block = std::array<std::uint64_t, 64>;

/// Swaps the two off-diagonal quarters of the block, then of each quarter, and so on down to single bits.
void transpose(Block& block) {
  std::uint64_t low_halves = 0xFFFF'FFFF;
  for (int half = 32; half > 0; half /= 2, low_halves ^= low_halves << half) {
    for (int row = 0; row < 64; row = (row + half + 1) & ~half) {
      const std::uint64_t differences = ((block[row] >> half) ^ block[row + half]) & low_halves;
      block[row] ^= differences << half;
      block[row + half] ^= differences;
    }
  }
}

}  // namespace

BitRows::BitRows(int width, int height, bool outside) : width_(width), height_(height), outside_(outside) {
  // A load that starts in the border reads on for a word, so a spare word lies beyond it on either side.
  constexpr std::ptrdiff_t side_bytes = (border + 64) / 8;
  stride_ = std::ptrdiff_t{8} * words() + 2 * side_bytes;
  origin_ = stride_ + side_bytes;
  bytes_.assign(stride_ * (height + 2), outside ? 0xFF : 0);
  if (!outside) return;
  for (int row = 0; row < height; ++row) {
    std::fill_n(&bytes_[offset_of(0, row)], width / 8, 0);
    bytes_[offset_of(width, row)] = static_cast<std::uint8_t>(0xFF << (width & 7));
  }
}

void BitRows::set_word(int word, int row, std::uint64_t bits) {
  const int inside = width_ - 64 * word;
  if (inside < 64) bits &= (std::uint64_t{1} << inside) - 1;
  std::uint8_t* bytes = &bytes_[offset_of(64 * word, row)];
  bits |= load(bytes);
  std::memcpy(bytes, &bits, sizeof bits);
}

bool BitRows::any() const {
  for (int row = 0; row < height_; ++row) {
    if (next_set(0, width_ - 1, row) < width_) return true;
  }
  return false;
}

BitRows BitRows::transposed() const {
  BitRows result(height_, width_, outside_);
  for (int band = 0; band < result.words(); ++band) {
    const int rows = std::min(64, height_ - 64 * band);
    for (int word = 0; word < words(); ++word) {
      Block block{};
      for (int row = 0; row < rows; ++row) block[row] = window(64 * word, 64 * band + row);
      if (block == Block{}) continue;
      transpose(block);
      const int columns = std::min(64, width_ - 64 * word);
      for (int column = 0; column < columns; ++column) result.set_word(band, 64 * word + column, block[column]);
    }
  }
  return result;
}

}  // namespace sitrep
