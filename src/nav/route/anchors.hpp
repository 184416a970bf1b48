#pragma once

#include <vector>

#include "nav/route/waypoint_graph.hpp"

namespace sitrep::route {

/// What is known of a place without a search.
struct Anchor {
  int region = no_region;  ///< A route joins two places only if they have the same region.
  int waypoint = no_node;  ///< One close by, on the same side of any wall. A bare rectangle of ground has none.
};

/// The anchor of every open lattice point. Points share one along a *strip*, a short run of a row.
class Anchors {
 public:
  Anchors(const Lattice& lattice, const Waypoints& waypoints, const Regions& regions);

  [[nodiscard]] Anchor at(Point point) const { return anchors_[strip_starts_.number_at(point.x, point.y)]; }

 private:
  CountedBits strip_starts_;
  std::vector<Anchor> anchors_;
};

}  // namespace sitrep::route
