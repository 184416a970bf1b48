#pragma once

#include "defs/mission.hpp"

namespace sitrep {

/// Removes the parts of a faulty mission that name nothing or whose place could not be read. Returns false if what is
/// left still cannot be laid on its ground.
bool prune_faulty_parts(MissionDef& mission);

}  // namespace sitrep
