#pragma once

#include "nav/terrain.hpp"

namespace sitrep {

/// Two bars of solid wall that cross at `centre`. Any line that crosses either is blocked too, so one failed look rules
/// out a whole crowd behind the same building.
struct WallCross {
  Vec2 centre{};
  float west = 0;  ///< The bar along y = centre.y runs from x = west to x = east.
  float east = 0;
  float south = 0;  ///< The bar along x = centre.x runs from y = south to y = north.
  float north = 0;
};

struct Sighting {
  bool clear = true;
  WallCross wall;  ///< If blocked, the first wall on the way.
};

/// Whether nothing opaque lies between two places on the map. The answer is the same from either end.
Sighting look(const Terrain& terrain, Vec3 from, Vec3 to);

/// The share of the way from a place on the map towards `to` that a shot flies before a wall or the map's edge stops
/// it; 1 if nothing does.
float free_flight(const Terrain& terrain, Vec3 from, Vec3 to);

}  // namespace sitrep
