#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "nav/route/bends.hpp"

namespace sitrep::route {

/// Which bends each lattice point can walk straight to along a line in the bend's cone.
///
/// A bend has two *sides*: side `2 * bend` looks along its cone, and the next looks the opposite way.
class Views {
 public:
  /// Nothing if so many bends are in sight that the table would be too large to pay.
  static std::optional<Views> build(const Lattice& lattice, std::span<const Bend> bends);

  /// Calls `visit(side, sees)` for some sides, among them all that see the point. `sees` is 1 or 0, so that the caller
  /// can count the few that do without a branch.
  template <class Visit>
  void for_each_candidate(Point point, Visit visit) const {
    const int tile = tile_of(point);
    const int bit = point.y % tile_side * tile_side + point.x % tile_side;
    for (int entry = first_entries_[tile]; entry < first_entries_[tile + 1]; ++entry) {
      visit(sides_[entry], static_cast<int>(masks_[entry] >> bit & 1));
    }
  }

  [[nodiscard]] int candidate_count(Point point) const {
    return first_entries_[tile_of(point) + 1] - first_entries_[tile_of(point)];
  }

 private:
  class Builder;

  /// Each square tile of the lattice has an entry for every side that sees any of it, with a bit for each point seen.
  static constexpr int tile_side = 8;

  [[nodiscard]] int tile_of(Point point) const { return point.y / tile_side * tiles_across_ + point.x / tile_side; }

  int tiles_across_ = 0;
  std::vector<int> first_entries_;
  std::vector<int> sides_;
  std::vector<std::uint64_t> masks_;
};

}  // namespace sitrep::route
