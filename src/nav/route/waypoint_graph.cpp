#include "nav/route/waypoint_graph.hpp"

#include <algorithm>

#include "nav/passage.hpp"

namespace sitrep::route {
namespace {

struct PinchLink {
  int from = 0;
  Link link;
};

/// The links to and from the mouths of pinches, by the waypoint that they leave.
std::vector<PinchLink> link_pinches(const Lattice& lattice, const Pinches& pinches, const Waypoints& waypoints) {
  const Terrain& terrain = lattice.terrain();
  std::vector<PinchLink> links;
  const auto join = [&](int a, int b) {
    const float metres =
        walking_cost(terrain, lattice.place_of(waypoints.spot(a)), lattice.place_of(waypoints.spot(b)));
    links.push_back({a, {b, metres * terrain.cells_per_metre()}});
    links.push_back({b, {a, metres * terrain.cells_per_metre()}});
  };
  for (int mouth = 0; mouth < std::ssize(pinches.mouths()); ++mouth) {
    const auto [spot, opposite] = pinches.mouths()[mouth];
    const int waypoint = waypoints.at_mouth(mouth);
    if (opposite > mouth) join(waypoint, waypoints.at_mouth(opposite));
    for (const Point point : lattice.points_near(lattice.place_of(spot), rings_round_a_mouth)) {
      join(waypoint, waypoints.at(point));
    }
    for (const int other : pinches.mouths_near(lattice, spot)) {
      if (other > mouth && other != opposite) join(waypoint, waypoints.at_mouth(other));
    }
  }
  std::ranges::stable_sort(links, {}, &PinchLink::from);
  return links;
}

/// Links a waypoint to those that are one step away on other ground.
void link_gates(const Lattice& lattice, const Waypoints& waypoints, Point point, std::vector<Link>& links) {
  if (lattice.terrain().is_uniform()) return;
  const float speed = lattice.speed_at(point);
  for (const Point step : straight_steps) {
    const Point next = point + step;
    if (!waypoints.points().at(next.x, next.y) || lattice.speed_at(next) == speed) continue;
    links.push_back({waypoints.at(next), (1 / speed + 1 / lattice.speed_at(next)) / 2});
  }
}

}  // namespace

Graph link_waypoints(const Lattice& lattice, const Pinches& pinches, const Waypoints& waypoints,
                     const Scanner& scanner) {
  const std::vector<PinchLink> pinch_links = link_pinches(lattice, pinches, waypoints);
  auto pinch_link = pinch_links.begin();
  Graph graph;
  for (int waypoint = 0; waypoint < waypoints.count(); ++waypoint) {
    const Point point = lattice.nearest_point(waypoints.spot(waypoint));
    if (waypoints.is_at(point, waypoint)) {
      scanner.scan(point, graph.links);
      link_gates(lattice, waypoints, point, graph.links);
    }
    for (; pinch_link != pinch_links.end() && pinch_link->from == waypoint; ++pinch_link) {
      graph.links.push_back(pinch_link->link);
    }
    graph.spots.push_back(waypoints.spot(waypoint));
    graph.end_links();
  }
  return graph;
}

Regions find_regions(const Graph& graph) {
  Regions regions{.of_node = std::vector(graph.size(), no_region)};
  std::vector<int> open;
  for (int seed = 0; seed < graph.size(); ++seed) {
    if (regions.of_node[seed] != no_region) continue;
    regions.of_node[seed] = regions.count;
    for (open = {seed}; !open.empty();) {
      const int node = open.back();
      open.pop_back();
      for (const Link& link : graph.links_of(node)) {
        if (regions.of_node[link.to] != no_region) continue;
        regions.of_node[link.to] = regions.count;
        open.push_back(link.to);
      }
    }
    ++regions.count;
  }
  return regions;
}

}  // namespace sitrep::route
