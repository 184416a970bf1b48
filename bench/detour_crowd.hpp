#pragma once

#include <span>

#include "nav/terrain.hpp"

namespace sitrep::bench {

struct Walk {
  Vec2 from{};
  Vec2 to{};
};

/// The yardstick: DetourCrowd's processor seconds per agent-tick, walking riflemen over the terrain with its cheapest
/// avoidance. Building the mesh and planning the paths are not timed.
double time_detour_crowd(const Terrain& terrain, std::span<const Walk> walks);

}  // namespace sitrep::bench
