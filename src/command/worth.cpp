#include "command/worth.hpp"

#include <algorithm>
#include <cmath>

namespace sitrep {

Score worth_of(const Prospect& prospect, const Squad& squad, int side, int squad_size, const CommanderDef& weights) {
  constexpr float seconds_a_minute = 60;
  const PointState& status = prospect.status;
  const bool is_task = prospect.point == squad.task;
  const auto other_squads = static_cast<float>(prospect.intel.squads - (is_task ? 1 : 0));
  const float enemy_squads = prospect.intel.enemies / static_cast<float>(squad_size);
  const bool just_left = std::ranges::count(squad.former_tasks, prospect.point, &FormerTask::point) > 0;
  const bool is_quiet = status.owner == side && !status.contested && status.progress >= 1 && enemy_squads == 0;

  Score score;
  if (status.owner == none) {
    score.add("neutral", weights.neutral);
  } else if (status.owner != side) {
    score.add("enemy-held", weights.enemy_held);
  } else if (is_quiet) {
    score.add("ours, quiet", weights.quiet);
  } else {
    score.add("ours, under threat", weights.threatened);
  }
  // The square roots let one set of weights serve a village and a province, three squads and three hundred.
  score.add("travel", -weights.travel * std::sqrt(prospect.march_seconds / seconds_a_minute));
  if (is_quiet) {
    score.add("already guarded", -weights.guarded * other_squads);
  } else {
    score.add("crowding", -weights.crowding * std::sqrt(std::max(0.0F, other_squads - enemy_squads)));
  }
  score.add("nobody else is going", !is_quiet && other_squads == 0 ? weights.unattended : 0);
  score.add("outnumbered", -weights.outnumbered * std::max(0.0F, enemy_squads - other_squads - 1));
  score.add("losses",
            is_task ? -weights.losses * static_cast<float>(squad.losses) / static_cast<float>(squad_size) : 0);
  score.add("present task", is_task ? weights.persistence : 0);
  score.add("turning back", just_left && !is_task ? -weights.turning_back : 0);
  return score;
}

}  // namespace sitrep
