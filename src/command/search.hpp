#pragma once

#include "mind/scene.hpp"

namespace sitrep {

/// A point stays contested while one enemy hides on it. If none of the squad can see who it is, each member who stands
/// idle there walks to some other part of the point and back.
void search_point(const Scene& scene, BattleState& state, int squad);

}  // namespace sitrep
