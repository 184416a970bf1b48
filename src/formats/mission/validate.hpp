#pragma once

#include "defs/mission.hpp"

namespace sitrep {

/// Checks the limits, and the rules that tie one field to another. What needs the terrain is left to the battle.
void validate(const ContentDef& content, Diagnostics& diagnostics);
void validate(const MissionDef& mission, Diagnostics& diagnostics);

}  // namespace sitrep
