#pragma once

#include "battle/loading.hpp"
#include "formats/mission/file_kind.hpp"

namespace sitrep {

/// A run of seeds, and the expectations that are judged on those same battles.
struct Trial {
  std::shared_ptr<const LoadedMission> mission;
  std::optional<Tick> length;  ///< Nothing to fight to the end.
  int first_seed = 1;
  int seeds = 1;
  std::vector<ExpectDef> expectations;
};

/// The tests of one file, ready to run.
struct Suite {
  std::shared_ptr<const LoadedMission> mission;  ///< With no `set` applied. Null if the suite is skipped.
  std::vector<Trial> trials;
  std::string unset_variable;  ///< If the path of the mission needs one, its name. The suite is then skipped.
  int expectation_count = 0;
};

/// Opens a mission or a test file. Returns nothing if there is an error in it, or in any mission that it would run.
std::optional<Suite> open_suite(FileKind kind, MissionSource source, Diagnostics& diagnostics);

}  // namespace sitrep
