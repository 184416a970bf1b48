#include "mind/thinker.hpp"

#include "base/random.hpp"
#include "mind/due.hpp"
#include "mind/intents.hpp"
#include "mind/progress.hpp"
#include "mind/tactics.hpp"

namespace sitrep {
namespace {

/// How far a soldier steps aside, to clear its line of fire or to get out of a jam, in metres.
constexpr float sidestep_length = 2.5F;

void stand(const Scene& scene, Minds& minds, int row) { head_for(scene, minds, row, scene.bodies.place(row), 0); }

/// Steps to the right of the line towards `ahead`, or to the left if `side` is negative.
void sidestep(const Scene& scene, Minds& minds, int row, Vec2 ahead, float side) {
  const Vec2 place = scene.bodies.place(row);
  const Vec2 right = right_of(direction_or(ahead - place, {0, 1}));
  head_for(scene, minds, row, place + right * (side * sidestep_length), scene.bodies.top_speed[row]);
}

/// Mostly 1, and now and then -1, so that nobody leans on a wall for ever.
float whim(const Scene& scene, int row) {
  constexpr int one_in = 4;
  return Random(scene.seed, scene.bodies.id[row].serial, scene.now, Purpose::sidestep).below(one_in) == 0 ? -1 : 1;
}

// What a thought needs is scattered over memory. Asking for a whole batch's at once overlaps the waits. GCC
// drops a call that does nothing but prefetch, unless it is inlined.

HWY_INLINE void fetch_combat(const Scene& scene, const Minds& minds, std::span<const std::int32_t> rows) {
  for (const int row : rows) scene.prefetch(minds.combat[row].target);
}

HWY_INLINE void fetch_travel(const Scene& scene, const Minds& minds, std::span<const std::int32_t> rows) {
  for (const int row : rows) {
    const Travel& travel = minds.travel[row];
    hwy::Prefetch(&travel.check_at);
    hwy::Prefetch(travel.route.data() + (travel.route.empty() ? 0 : travel.corner));
    if (const int squad = scene.bodies.squad[row]; squad != none) scene.prefetch(scene.squads[squad].leader);
  }
}

}  // namespace

void Thinker::think(const Scene& scene, Minds& minds, Range rows, Thoughts& thoughts) {
  thoughts.triggers.clear();
  thoughts.notices.clear();
  thoughts.route_claims.clear();

  const auto looking = find_due(minds.look_at, rows, scene.now, due_);
  fetch_combat(scene, minds, looking);
  lookout_.look_round(scene, minds, looking, thoughts.notices);

  const auto firing = find_due(minds.fire_at, rows, scene.now, due_);
  fetch_combat(scene, minds, firing);
  gunner_.try_to_fire(scene, minds, firing, thoughts.triggers, thoughts.notices);

  const auto deciding = find_due(minds.decide_at, rows, scene.now, due_);
  fetch_travel(scene, minds, deciding);
  fetch_combat(scene, minds, deciding);
  for (const int row : deciding) decide(scene, minds, row, thoughts);
  follower_.steer(scene, minds);
  intend_headings(scene.bodies, minds, rows);
}

void Thinker::decide(const Scene& scene, Minds& minds, int row, Thoughts& thoughts) {
  Travel& travel = minds.travel[row];
  const Combat& combat = minds.combat[row];
  const int target = scene.row_of(combat.target);
  travel.tactic = choose_tactic(scene, row, target, travel, combat);
  if (travel.tactic != Tactic::follow_order && travel.stage != Stage::arrived) restart_progress(scene, row, travel);

  switch (travel.tactic) {
    case Tactic::follow_order:
      follow_order(scene, minds, row, thoughts);
      break;
    case Tactic::stand_and_fight:
      scene.remark(row, Reason::stands_to_fight, combat.target);
      stand(scene, minds, row);
      break;
    case Tactic::sidestep:
      scene.remark(row, Reason::sidesteps, combat.target);
      sidestep(scene, minds, row, scene.bodies.place(target), combat.masked * whim(scene, row));
      break;
    case Tactic::close_in:
      scene.remark(row, Reason::closes_in, combat.target);
      head_for(scene, minds, row, scene.bodies.place(target), scene.bodies.top_speed[row]);
      break;
  }
}

void Thinker::follow_order(const Scene& scene, Minds& minds, int row, Thoughts& thoughts) {
  const bool stalled = review_progress(scene, minds, row);
  const Travel& travel = minds.travel[row];
  if (stalled) {
    scene.remark(row, Reason::stalled, {}, travel.stalls);
    sidestep(scene, minds, row, travel.route[travel.corner], whim(scene, row));
  } else if (travel.stage == Stage::on_route) {
    follower_.add(scene, row, travel);
  } else {
    stand(scene, minds, row);
    if (travel.stage == Stage::arrived) {
      if (row == scene.watched_row()) remark_on_rest(scene, row, travel);
      return;
    }
    scene.remark(row, Reason::awaits_route);
    thoughts.route_claims.push_back(row);
    minds.decide_at[row] = scene.now;
  }
}

}  // namespace sitrep
