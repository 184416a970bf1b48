#pragma once

#include "defs/mission.hpp"

namespace sitrep {

/// Looks up an expectation's names in the mission that it will run. Also refuses what could pass without testing
/// anything, such as a count of `never` with a filter that no event can match.
void resolve_expectation(ExpectDef& def, const MissionDef& mission, Diagnostics& diagnostics);

/// How long its battles may run, in seconds; nothing to run them to their end.
std::optional<double> run_length(const ExpectDef& def, const MissionDef& mission);

}  // namespace sitrep
