#pragma once

#include <span>
#include <vector>

#include "nav/route/counted_bits.hpp"
#include "nav/route/lattice.hpp"
#include "nav/route/pinches.hpp"

namespace sitrep::route {

/// How many rings of lattice points round a pinch's mouth are joined to it.
inline constexpr int rings_round_a_mouth = 1;

/// The few places at which a route may need to turn:
///
/// - *corners*, the lattice points diagonally beside the corner of a wall or of other ground;
/// - *gates*, pairs of points across the border between two grounds;
/// - *posts*, spread over open ground so that no waypoint sees a great many others, and along flat walls so that every
///   place has one near it on its own side;
/// - the mouths of pinches, and the points beside them.
///
/// They are numbered in the order of `comes_before`, so a tie broken by number favours no direction.
class Waypoints {
 public:
  Waypoints(const Lattice& lattice, const Pinches& pinches);

  [[nodiscard]] int count() const { return static_cast<int>(spots_.size()); }
  [[nodiscard]] Spot spot(int waypoint) const { return spots_[waypoint]; }

  /// The lattice points that are waypoints.
  [[nodiscard]] const BitRows& points() const { return points_.bits(); }
  [[nodiscard]] int at(Point point) const { return numbers_[points_.number_at(point.x, point.y)]; }
  /// Whether a waypoint is this lattice point, and not a mouth near it.
  [[nodiscard]] bool is_at(Point point, int waypoint) const {
    return points().at(point.x, point.y) && at(point) == waypoint;
  }
  [[nodiscard]] int at_mouth(int mouth) const { return numbers_[first_mouth_ + mouth]; }

 private:
  CountedBits points_;
  int first_mouth_ = 0;
  std::vector<int> numbers_;  ///< Of the points row by row, and then of the mouths.
  std::vector<Spot> spots_;
};

}  // namespace sitrep::route
