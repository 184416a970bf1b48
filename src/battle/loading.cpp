#include "battle/loading.hpp"

#include "base/parallel.hpp"
#include "battle/ground_checks.hpp"

namespace sitrep {

std::shared_ptr<const LoadedMission> prepare_mission(Mission mission, Diagnostics& diagnostics) {
  const StandardFloatMode mode;
  auto loaded = std::make_shared<const LoadedMission>(std::move(mission));
  const int errors_before = diagnostics.error_count();
  check_ground(loaded->theatre, diagnostics);
  return diagnostics.error_count() == errors_before ? loaded : nullptr;
}

std::shared_ptr<const LoadedMission> open_mission(MissionSource source, Diagnostics& diagnostics) {
  const StandardFloatMode mode;
  std::optional<Mission> mission = load_mission(std::move(source), diagnostics);
  return mission ? prepare_mission(std::move(*mission), diagnostics) : nullptr;
}

}  // namespace sitrep
