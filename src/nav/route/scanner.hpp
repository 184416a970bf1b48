#pragma once

#include <vector>

#include "nav/route/waypoints.hpp"

namespace sitrep::route {

/// Finds the waypoints in direct reach of a lattice point: those to which every shortest path of straight and diagonal
/// steps stays on one ground and meets no other waypoint. Such paths fill a parallelogram, so the straight line is
/// clear too. Joined up, these links hold a shortest lattice path between any two points of one ground, as in the
/// subgoal graphs of Uras, Koenig and Hernández.
///
/// A link costs what its path of steps does. By straight lines, two close points could differ widely in their cost to a
/// far landmark, which would mislead a short search.
class Scanner {
 public:
  /// Both must outlive the scanner.
  Scanner(const Lattice& lattice, const Waypoints& waypoints);

  /// Appends a link to each waypoint in direct reach of an open point.
  void scan(Point origin, std::vector<Link>& links) const;

 private:
  class Scan;

  const Lattice* lattice_;
  const Waypoints* waypoints_;
  /// Where a ray stops: at closed points, waypoints and the first point of other ground. The first grid is for rays
  /// that head east or north and the last for the others, which on uniform ground is the same one.
  std::vector<BitGrid> stops_;
};

}  // namespace sitrep::route
