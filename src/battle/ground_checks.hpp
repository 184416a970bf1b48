#pragma once

#include "state/theatre.hpp"

namespace sitrep {

/// Reports the spawns, points, units and orders that the ground makes impossible.
void check_ground(const Theatre& theatre, Diagnostics& diagnostics);

}  // namespace sitrep
