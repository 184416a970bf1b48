#pragma once

#include "nav/route/scanner.hpp"

namespace sitrep::route {

/// The graph whose nodes are the waypoints. It holds a route between any two places that the body can walk between,
/// over any ground. Each link is listed at both of its ends.
Graph link_waypoints(const Lattice& lattice, const Pinches& pinches, const Waypoints& waypoints,
                     const Scanner& scanner);

inline constexpr int no_region = -1;

/// The parts of a graph that no link joins, numbered from 0.
struct Regions {
  int count = 0;
  std::vector<int> of_node;
};

Regions find_regions(const Graph& graph);

}  // namespace sitrep::route
