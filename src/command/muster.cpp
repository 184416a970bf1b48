#include "command/muster.hpp"

#include "command/squads.hpp"

namespace sitrep {

bool should_set_out(const Scene& scene, const BattleState& state, int index) {
  const Squad& squad = state.squads[index];
  if (std::ranges::none_of(squad.members, &Member::is_waiting)) return false;
  const bool more_to_come =
      !std::ranges::all_of(squad.members, [](const Member& member) { return bool{member.actor}; });
  const double patience = scene.theatre.commander_of(squad.team).regroup.seconds;
  const double waited = scene.theatre.seconds(scene.now - squad.waiting_since);

  Choice<bool> choice("regroup", true, scene.log_for_squad(index));
  Score set_out;
  set_out.add("the point is ours", holds_task(state, scene.theatre, squad) ? 1 : 0);
  set_out.add("waited long enough", waited >= patience ? 1 : 0);
  choice.consider(true, set_out, [] { return "set out"; });
  Score wait;
  wait.add("more are about to come back", more_to_come ? 1 : 0);
  choice.consider(false, wait, [] { return "wait for the squad"; });
  return choice.best();
}

}  // namespace sitrep
