#pragma once

#include <optional>

#include "nav/passage.hpp"
#include "nav/route/network.hpp"

namespace sitrep::route {

/// The region of every niche that holds a wide body but no part of the network. Only a straight walk joins two such.
inline constexpr int niche_region = -2;

/// Where one end of a route joins the network.
struct Foothold {
  Vec2 place{};   ///< The end, or the nearest place to it where the body fits.
  Spot spot{};    ///< A lattice point or a pinch's mouth, a short straight walk from `place`.
  Anchor anchor;  ///< For a mouth, the mouth itself.
  bool is_mouth = false;

  [[nodiscard]] bool exists() const { return anchor.region != no_region; }
};

/// One that does not exist if the body fits nowhere near the place.
Foothold foothold_at(const Network& network, Vec2 place);

/// The same, except that `place` may be left a little too close to a wall. That saves a look-up.
inline Foothold rough_foothold_at(const Network& network, Vec2 place) {
  const Lattice& lattice = network.lattice;
  if (lattice.span() == 1 && lattice.terrain().contains(place)) {
    const Point point = lattice.nearest_point(lattice.spot_at(place));
    if (lattice.is_open(point)) return {place, lattice.spot_of(point), network.anchors.at(point)};
  }
  return foothold_at(network, place);
}

inline bool are_joined(const Lattice& lattice, const Foothold& start, const Foothold& goal) {
  if (!start.exists() || start.anchor.region != goal.anchor.region) return false;
  return start.anchor.region != niche_region || can_walk(lattice.terrain(), start.place, goal.place, lattice.radius());
}

/// Fills `links` with a foothold's links into the waypoint graph.
void link_to_waypoints(const Network& network, const Foothold& foothold, std::vector<Link>& links);

}  // namespace sitrep::route
