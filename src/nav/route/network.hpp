#pragma once

#include <optional>

#include "nav/route/anchors.hpp"
#include "nav/route/landmarks.hpp"
#include "nav/route/taut_graph.hpp"

namespace sitrep::route {

/// All that a router works out beforehand. Each table is built on those above it and some point to them, so a network
/// stays where it is made.
struct Network {
  Network(const Terrain& terrain, float radius) : lattice(terrain, radius) {}
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;

  Lattice lattice;
  Pinches pinches{lattice};
  Waypoints waypoints{lattice, pinches};
  Scanner scanner{lattice, waypoints};
  Graph graph = link_waypoints(lattice, pinches, waypoints, scanner);
  Regions regions = find_regions(graph);
  Anchors anchors{lattice, waypoints, regions};
  Landmarks landmarks{graph, regions};
  /// The quick way, for terrain on which only walls shape a route.
  std::optional<TautGraph> taut = lattice.terrain().is_uniform() && pinches.mouths().empty()
                                      ? TautGraph::build(lattice, waypoints, landmarks)
                                      : std::nullopt;
};

}  // namespace sitrep::route
