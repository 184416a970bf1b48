#pragma once

#include "mind/scene.hpp"

namespace sitrep {

/// Decides whether the members of squad `index` who are waiting where they appeared should set out now, or wait for
/// more of their squad so as not to walk into the enemy one by one. False if nobody is waiting.
bool should_set_out(const Scene& scene, const BattleState& state, int index);

}  // namespace sitrep
