#include "command/commander.hpp"

#include "command/muster.hpp"
#include "command/search.hpp"
#include "command/squads.hpp"
#include "command/worth.hpp"
#include "mind/due.hpp"

namespace sitrep {
namespace {

constexpr double review_period = 2;
constexpr int squads_per_job = 8;

int choose_task(const Scene& scene, const BattleState& state, int index, std::span<const Destination> shortlist,
                DecisionLog* log) {
  constexpr float slowest_march = 0.1F;
  const Squad& squad = state.squads[index];
  const MissionDef& mission = scene.theatre.mission();
  const CommanderDef& weights = scene.theatre.commander_of(squad.team);
  const int side = scene.theatre.side_of(squad.team);

  Choice<int> choice("task", squad.task, log);
  for (const Destination& destination : shortlist) {
    const int point = destination.point;
    const Prospect prospect{.point = point,
                            .status = state.points[point],
                            .intel = state.sides[side].intel[point],
                            .march_seconds = destination.length / std::max(squad.pace, slowest_march)};
    choice.consider(point, worth_of(prospect, squad, side, mission.bots.squad_size, weights),
                    [&] { return mission.capture_points[point].name; });
  }
  return choice.best();
}

void review_task(const Scene& scene, BattleState& state, int squad, std::span<const Destination> shortlist,
                 Events& events) {
  const int task = choose_task(scene, state, squad, shortlist, scene.log_for_squad(squad));
  if (task == state.squads[squad].task) return;
  if (std::vector<Plan>* plans = scene.plans()) {
    // Few reviews change anything, so it is cheaper to repeat those than to log them all.
    DecisionLog log;
    choose_task(scene, state, squad, shortlist, &log);
    plans->push_back({squad, std::move(log.back())});
  }
  assign_task(state, scene.theatre, squad, task, events);
}

}  // namespace

int Commander::call_squads(const Scene& scene, BattleState& state) {
  jobs_ = {0, squads_per_job};
  const Range all_squads{0, static_cast<int>(state.squads.size())};
  for (const int squad : find_due(state.squad_review_at, all_squads, scene.now, due_)) {
    state.squad_review_at[squad] = scene.next_beat(review_period, squad);
    if (jobs_.total == std::ssize(reviews_)) reviews_.emplace_back();
    reviews_[jobs_.total++].squad = squad;
  }
  return jobs_.count();
}

void Commander::list_points(const Scene& scene, const BattleState& state, int job, PointLister& lister) {
  for (Review& review : slice(reviews_, jobs_[job])) {
    const Squad& squad = state.squads[review.squad];
    if (!squad.leader) continue;
    review.pace = marching_pace(state.actors, squad);
    lister.list(scene, landmarks_, state.points, squad, review.shortlist);
  }
}

void Commander::give_tasks(const Scene& scene, BattleState& state, Events& events) {
  for (const Review& review : std::span(reviews_).first(jobs_.total)) {
    Squad& squad = state.squads[review.squad];
    if (!squad.leader) continue;
    const Tick commitment = scene.theatre.ticks(scene.theatre.commander_of(squad.team).commitment.seconds);
    std::erase_if(squad.former_tasks, [&](const FormerTask& task) { return scene.now - task.left_at >= commitment; });
    squad.pace = review.pace;
    if (holds_task(state, scene.theatre, squad)) squad.losses = 0;
    review_task(scene, state, review.squad, review.shortlist, events);
    if (should_set_out(scene, state, review.squad)) send_on(state, scene.theatre, review.squad);
    search_point(scene, state, review.squad);
  }
}

}  // namespace sitrep
