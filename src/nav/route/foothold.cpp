#include "nav/route/foothold.hpp"

namespace sitrep::route {
namespace {

/// How far from an end where the body does not fit a route may begin or stop, in metres beyond its radius and a cell.
constexpr float end_reach = 8;

Foothold foothold_on(const Network& network, Point point, Vec2 place) {
  return {place, network.lattice.spot_of(point), network.anchors.at(point)};
}

/// A wide body may stand in a pinch or in the tip of a wedge, well away from any open point.
Foothold foothold_near_walls(const Network& network, Vec2 place) {
  const Lattice& lattice = network.lattice;
  const Spot spot = lattice.spot_at(place);
  Foothold nearest;
  for (const int mouth : network.pinches.mouths_near(lattice, spot)) {
    const int waypoint = network.waypoints.at_mouth(mouth);
    const Spot mouth_spot = network.waypoints.spot(waypoint);
    if (nearest.exists() && distance_squared(spot, nearest.spot) <= distance_squared(spot, mouth_spot)) continue;
    nearest = {place, mouth_spot, {network.regions.of_node[waypoint], waypoint}, true};
  }
  for (int rings = 1; !nearest.exists() && rings <= 2 * lattice.span(); rings *= 2) {
    const std::vector<Point> points = lattice.points_near(place, rings);
    if (!points.empty()) nearest = foothold_on(network, points.front(), place);
  }
  return nearest.exists() ? nearest : Foothold{place, spot, {niche_region}};
}

}  // namespace

Foothold foothold_at(const Network& network, Vec2 place) {
  const Lattice& lattice = network.lattice;
  const Terrain& terrain = lattice.terrain();
  const float radius = lattice.radius();
  if (!terrain.fits(place, radius)) {
    const std::optional<Vec2> room = nearest_room(terrain, place, radius, end_reach + radius + terrain.map().cell);
    if (!room) return {};
    place = *room;
  }
  // A body no wider than a cell can always step to the centre of the cell that it is in.
  if (lattice.span() > 1 && terrain.room_at(place) < radius + terrain.map().cell)
    return foothold_near_walls(network, place);
  return foothold_on(network, lattice.nearest_point(lattice.spot_at(place)), place);
}

void link_to_waypoints(const Network& network, const Foothold& foothold, std::vector<Link>& links) {
  const Point point = network.lattice.nearest_point(foothold.spot);
  links.clear();
  if (foothold.is_mouth) {
    links.push_back({foothold.anchor.waypoint, 0});
  } else if (network.waypoints.points().at(point.x, point.y)) {
    links.push_back({network.waypoints.at(point), 0});
  } else {
    network.scanner.scan(point, links);
  }
}

}  // namespace sitrep::route
