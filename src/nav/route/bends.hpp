#pragma once

#include <vector>

#include "nav/route/waypoints.hpp"

namespace sitrep::route {

/// Positive when `b` points to the left of `a`.
inline int cross_of(Point a, Point b) { return a.x * b.y - a.y * b.x; }

/// The directions from `right` anticlockwise to `left`, both included. It lies within one quarter of the compass.
struct Cone {
  Point right{};
  Point left{};

  [[nodiscard]] Cone reversed() const { return {-right, -left}; }

  [[nodiscard]] bool holds(Point way) const { return cross_of(right, way) >= 0 && cross_of(way, left) >= 0; }
};

/// A corner round which a taut string can bend. The string arrives and leaves along lines that lie in the cone.
struct Bend {
  Point point{};
  Cone cone;
};

/// A slanting wall is a staircase of corners, but a string bends only at the few that stand proud of their neighbours.
/// The rest matter only to a route that ends in a *pocket*, the sliver between the staircase and the string.
struct Bends {
  std::vector<Bend> all;  ///< In the order of their waypoints, which favours no direction.
  BitRows pockets;
};

Bends find_bends(const Lattice& lattice, const Waypoints& waypoints);

}  // namespace sitrep::route
