#pragma once

#include <memory>

#include "formats/mission/load.hpp"
#include "state/theatre.hpp"

namespace sitrep {

/// A mission that is ready to be fought, by any number of battles at once.
struct LoadedMission {
  explicit LoadedMission(Mission mission)
      : source(std::move(mission.source)), theatre(std::move(mission.def), std::move(mission.ground)) {}

  MissionSource source;
  Theatre theatre;
};

/// Builds the routes, and checks the mission against its ground: spawns and units in walls, points that cannot be
/// reached. Null if that finds an error.
std::shared_ptr<const LoadedMission> prepare_mission(Mission mission, Diagnostics& diagnostics);

/// `load_mission`, then `prepare_mission`.
std::shared_ptr<const LoadedMission> open_mission(MissionSource source, Diagnostics& diagnostics);

}  // namespace sitrep
