#pragma once

#include "defs/mission.hpp"

namespace sitrep {

/// Gives every Reference its index, and reports those that name nothing.
void resolve_references(ContentDef& content, Diagnostics& diagnostics);
void resolve_references(MissionDef& mission, Diagnostics& diagnostics);

/// Sets each team's `side_index` and the mission's `side_count`.
void number_sides(MissionDef& mission);

}  // namespace sitrep
