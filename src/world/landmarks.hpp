#pragma once

#include "defs/mission.hpp"
#include "world/nearby.hpp"

namespace sitrep {

/// The mission's fixed places, arranged for finding the nearest.
struct Landmarks {
  Landmarks(const MissionDef& mission, Vec2 extent);

  PlaceGrid points;               ///< The capture points, in one layer.
  std::vector<PlaceGrid> spawns;  ///< Each team's spawns, in one layer.
};

/// Calls `visit(item)` on a layer's items from the nearest outwards, until it returns false or none is left.
template <class Visit>
void visit_outwards(const PlaceGrid& grid, int layer, Vec2 centre, Nearby& scratch, const Visit& visit) {
  int visited = 0;
  for (float radius = 2 * grid.cell(); visited < grid.count(layer); radius *= 2) {
    scratch.clear();
    gather_within(grid, layer, centre, radius, scratch);
    for (int taken = 0; taken < scratch.count; ++taken) {
      const int nearest = nearest_of(scratch, {taken, scratch.count});
      const int item = scratch.item[nearest];
      if (taken >= visited && !visit(item)) return;
      scratch.east[nearest] = scratch.east[taken];
      scratch.north[nearest] = scratch.north[taken];
      scratch.item[nearest] = scratch.item[taken];
    }
    visited = scratch.count;
  }
}

}  // namespace sitrep
