#pragma once

#include "nav/terrain.hpp"
#include "state/actors.hpp"

namespace sitrep {

/// Speeds each built-in body towards its intent, as far as its legs and the ground allow, and moves it one step,
/// sliding along walls. `rows` starts at a multiple of `most_lanes`, and ends at one or at the last row.
void move_bodies(Bodies& bodies, const Minds& minds, Range rows, const Terrain& terrain, float seconds);

}  // namespace sitrep
