#include "sim/simulation.hpp"

#include "command/intelligence.hpp"
#include "command/squads.hpp"
#include "mind/intents.hpp"
#include "rules/capture.hpp"
#include "rules/forces.hpp"
#include "rules/scoring.hpp"
#include "sim/obey.hpp"
#include "world/creation.hpp"
#include "world/motion.hpp"
#include "world/shots.hpp"

namespace sitrep {
namespace {

constexpr int rows_per_job = 32 * most_lanes;
constexpr int ticks_between_sorts = 32;
/// With fewer actors than this, handing out the jobs takes longer than doing them.
constexpr int fewest_for_threads = 2 * rows_per_job;

}  // namespace

Simulation::Simulation(const Theatre& theatre, const Navigator& navigator, Workers* workers, BattleState state,
                       Events events)
    : theatre_(theatre),
      navigator_(navigator),
      workers_(workers),
      state_(std::move(state)),
      events_(std::move(events)),
      landmarks_(theatre.mission(), theatre.terrain().size()),
      commander_(landmarks_),
      spawner_(theatre, landmarks_, by_side_, neighbours_),
      benches_(workers == nullptr ? 1 : workers->count()) {}

Chunks Simulation::rows() const { return {state_.actors.count(), rows_per_job}; }

Workers* Simulation::workers() const { return state_.actors.count() < fewest_for_threads ? nullptr : workers_; }

void Simulation::step(std::span<const Command> commands) {
  const StandardFloatMode mode;
  events_.clear();
  triggers_.clear();
  inquiry_.decisions.clear();
  inquiry_.remarks.clear();
  inquiry_.plans.clear();
  hits_.clear();
  if (state_.ending != Ending::unfinished) return;

  if (state_.tick % ticks_between_sorts == 0 && rows().count() > 1) sort_rows();
  for (const Command& command : commands) obey(command, state_, theatre_, hits_, events_);
  const Scene scene(theatre_, navigator_, by_side_, state_, inquiry_);
  sense_and_plan(scene);
  decide(scene);
  grant_and_avoid(scene);
  act(scene);
  score(scene);
  for (Event& event : events_) event.tick = state_.tick;
}

/// Neighbours on the map become neighbours in memory, so that a job touches little besides its own rows.
void Simulation::sort_rows() {
  index_neighbours();
  reorder_rows(state_.actors, neighbours_.row, spare_actors_, workers());
}

void Simulation::index_neighbours() {
  neighbours_.build(state_.actors.bodies, theatre_.terrain().size(), avoidance_range(theatre_.widest_radius()));
}

void Simulation::sense_and_plan(const Scene& scene) {
  const Bodies& bodies = state_.actors.bodies;
  constexpr int indexes = 2;
  run_jobs(workers(), indexes + commander_.call_squads(scene, state_), [&](int job, int worker) {
    if (job == 0) {
      index_neighbours();
    } else if (job == 1) {
      by_side_.build(theatre_.terrain().size(), theatre_.mission().side_count, bodies.x, bodies.y, bodies.side);
      survey_points(scene, state_.sides, benches_[worker].nearby);
    } else {
      commander_.list_points(scene, state_, job - indexes, benches_[worker].lister);
    }
  });
  commander_.give_tasks(scene, state_, events_);
}

void Simulation::decide(const Scene& scene) {
  const Chunks chunks = rows();
  Bodies& bodies = state_.actors.bodies;
  yields_.resize(std::max(1, chunks.count()));
  run_jobs(workers(), chunks.count(), [&](int job, int worker) {
    Yield& yield = yields_[job];
    benches_[worker].thinker.think(scene, state_.actors.minds, chunks[job], yield.thoughts);
    yield.shots.clear();
    for (const Trigger& trigger : yield.thoughts.triggers) {
      const int row = scene.row_of(trigger.shooter);
      if (bodies.hosted[row] == 0) yield.shots.push_back(fire(trigger, row, state_, *scene.weapon_of(row)));
    }
  });

  for (const Yield& yield : slice(yields_, {0, chunks.count()})) {
    share_notices(bodies, yield.thoughts.notices, scene);
    route_desk_.take(scene, state_.actors.minds, yield.thoughts.route_claims);
    triggers_.insert(triggers_.end(), yield.thoughts.triggers.begin(), yield.thoughts.triggers.end());
    state_.shots.insert(state_.shots.end(), yield.shots.begin(), yield.shots.end());
  }
  for (const Trigger& trigger : triggers_) ++state_.teams[trigger.team].shots;
}

/// Swerves, shots and routes all read the bodies as they stood at the start of the tick, so each job does some of each.
void Simulation::grant_and_avoid(const Scene& scene) {
  Minds& minds = state_.actors.minds;
  const Chunks entries = rows();
  const auto jobs = static_cast<int>(yields_.size());
  const std::size_t searches = route_desk_.choose(scene, minds);
  const Vec2 right_of_way = right_of_way_at(state_.seed, theatre_.seconds(state_.tick));
  swerves_.x.resize(entries.total);
  swerves_.y.resize(entries.total);
  run_jobs(workers(), jobs, [&](int job, int worker) {
    Bench& bench = benches_[worker];
    find_swerves(neighbours_, minds, right_of_way, entries[job], swerves_);
    fly_shots(slice(state_.shots, share_of(state_.shots.size(), job, jobs)), scene.bodies, by_side_, theatre_,
              bench.nearby, yields_[job].hits);
    route_desk_.search(scene, share_of(searches, job, jobs), bench.routing);
  });

  route_desk_.deliver(scene, minds);
  for (Yield& yield : yields_) {
    hits_.insert(hits_.end(), yield.hits.begin(), yield.hits.end());
    yield.hits.clear();
  }
  std::erase_if(state_.shots, [](const Shot& shot) { return shot.seconds_left <= 0; });
}

void Simulation::act(const Scene& scene) {
  const Chunks chunks = rows();
  Actors& actors = state_.actors;
  const int watched = scene.watched_row();
  const auto intent = [&] { return Vec2(actors.minds.intent_x[watched], actors.minds.intent_y[watched]); };
  const Vec2 wanted = watched == none ? Vec2() : intent();
  run_jobs(workers(), chunks.count(), [&](int job, int /*unused*/) {
    intend_swerves(neighbours_, swerves_, actors.bodies, actors.minds, chunks[job]);
    move_bodies(actors.bodies, actors.minds, chunks[job], theatre_.terrain(), theatre_.tick_seconds());
  });
  if (watched == none) return;
  scene.remark(watched, Reason::swerved, {}, glm::dot(intent(), direction_or(wanted, {})), glm::length(wanted));
}

void Simulation::score(const Scene& scene) {
  contest_points(state_, theatre_, by_side_, benches_.front().nearby, events_);
  land_hits(state_, hits_, fatal_hits_);
  feel_hits(state_.actors.minds, hits_, scene);
  bury();

  const int first_newcomer = state_.actors.count();
  spawner_.bring_arrivals(state_, events_);
  for (int row = first_newcomer; row < state_.actors.count(); ++row) join_squad(state_, theatre_, row);

  ++state_.tick;
  score_tick(state_, theatre_, events_);
}

void Simulation::bury() {
  for (const Hit& fatal : fatal_hits_) {
    Event death = event_about(EventType::death, state_, fatal.victim);
    death.by = fatal.attacker;
    death.by_team = fatal.attacker_team;
    events_.push_back(death);
    score_death(state_, theatre_, fatal);

    const int squad = state_.actors.bodies.squad[fatal.victim];
    if (squad != none) call_replacement(state_, theatre_, fatal.victim);
    remove_row(state_.actors, fatal.victim);
    if (squad != none) replace_leader(state_, theatre_, squad);
  }
}

}  // namespace sitrep
