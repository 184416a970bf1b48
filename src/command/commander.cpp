#include "command/commander.hpp"

#include <cmath>

#include "base/random.hpp"
#include "command/squads.hpp"
#include "command/worth.hpp"
#include "mind/due.hpp"

namespace sitrep {
namespace {

/// The shortlist has this many of the nearest points, and goes on until it has this many that the side does not hold.
constexpr int nearest_listed = 6;
constexpr int unheld_listed = 2;

const CommanderDef& commander_of(const MissionDef& mission, const Squad& squad) {
  return mission.library.commanders[mission.teams[squad.team].bots.commander.index];
}

Tick next_review(const Scene& scene, int squad) {
  const Tick period = scene.theatre.ticks(review_period);
  const int beat = Random(scene.seed, squad, 1, Purpose::stagger).below(period);
  return scene.now + period - (scene.now + beat) % period;
}

}  // namespace

void Commander::review_squads(const Scene& scene, BattleState& state, Events& events) {
  const Range all_squads{0, static_cast<int>(state.squads.size())};
  for (const int index : find_due(state.squad_review_at, all_squads, scene.now, due_)) {
    state.squad_review_at[index] = next_review(scene, index);
    Squad& squad = state.squads[index];
    if (!squad.leader) continue;
    const Tick commitment = scene.theatre.ticks(commander_of(scene.theatre.mission(), squad).commitment.seconds);
    std::erase_if(squad.former_tasks, [&](const FormerTask& task) { return scene.now - task.left_at >= commitment; });
    set_pace(state, index);
    const int task = choose_task(scene, state, index);
    if (task != squad.task) assign_task(state, scene.theatre, index, task, events);
  }
}

/// Fills `shortlist_` with points that the squad can reach, and `lengths_` with the way to each.
void Commander::list_points(const Scene& scene, const BattleState& state, const Squad& squad) {
  const int leader = scene.row_of(squad.leader);
  const int side = scene.bodies.side[leader];
  shortlist_.clear();
  lengths_.clear();
  const auto list = [&](int point) {
    const Trip trip{scene.bodies.position(leader), scene.theatre.posts(point).front(), scene.bodies.radius[leader]};
    float length = 0;
    scene.navigator.estimate({&trip, 1}, {&length, 1});
    if (std::isinf(length)) return false;
    shortlist_.push_back(point);
    lengths_.push_back(length);
    return true;
  };

  if (squad.task != none) list(squad.task);
  int unheld = squad.task != none && state.points[squad.task].owner != side ? 1 : 0;
  visit_outwards(landmarks_.points, 0, scene.bodies.place(leader), scratch_, [&](int point) {
    const bool held = state.points[point].owner == side;
    const bool wanted = point != squad.task && (std::ssize(shortlist_) < nearest_listed || !held);
    if (wanted && list(point) && !held) ++unheld;
    return std::ssize(shortlist_) < nearest_listed || unheld < unheld_listed;
  });
}

int Commander::choose_task(const Scene& scene, const BattleState& state, int index) {
  const Squad& squad = state.squads[index];
  const MissionDef& mission = scene.theatre.mission();
  const int side = scene.theatre.side_of(squad.team);
  list_points(scene, state, squad);

  constexpr float slowest_march = 0.1F;
  Choice<int> choice("task", squad.task, scene.log_for_squad(index));
  for (std::size_t i = 0; i < shortlist_.size(); ++i) {
    const int point = shortlist_[i];
    const Prospect prospect{.point = point,
                            .status = state.points[point],
                            .intel = state.sides[side].intel[point],
                            .march_seconds = lengths_[i] / std::max(squad.pace, slowest_march)};
    choice.consider(point, worth_of(prospect, squad, side, mission.bots.squad_size, commander_of(mission, squad)),
                    [&] { return mission.capture_points[point].name; });
  }
  return choice.best();
}

}  // namespace sitrep
