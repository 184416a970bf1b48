#pragma once

#include <optional>

#include "nav/terrain.hpp"

namespace sitrep {

/// Whether a round body can walk the straight line between two places. It may graze a wall, and may start against one.
bool can_walk(const Terrain& terrain, Vec2 from, Vec2 to, float radius);

/// The length of the straight line between two places on the map, with each part divided by its ground's speed.
float walking_cost(const Terrain& terrain, Vec2 from, Vec2 to);

/// Where a round body ends up when it steps towards `to`, sliding along walls and round corners. It never passes
/// through a wall or a gap that is too narrow, however long the step, and a step that touches nothing ends exactly at
/// `to`.
Vec2 slide(const Terrain& terrain, Vec2 from, Vec2 to, float radius);

/// The nearest place within `reach` where a round body fits: `place` itself if it fits there.
std::optional<Vec2> nearest_room(const Terrain& terrain, Vec2 place, float radius, float reach);

}  // namespace sitrep
