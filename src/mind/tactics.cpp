#include "mind/tactics.hpp"

#include "world/nearby.hpp"

namespace sitrep {
namespace {

/// How far from its post a soldier goes to get at whoever outranges it, in metres.
constexpr float leash = 40;
/// How far from its post it steps to clear its line of fire.
constexpr float elbow_leash = 6;
/// A soldier that has stopped to fight stays until its target is this much farther than where it would stop.
constexpr float staying_share = 0.15F;

// Worth is counted in weapon ranges, so standing is never worth more than 1.
constexpr float order_worth = 10;
/// Enough to tip a tie between standing and stepping aside.
constexpr float masked_worth = 0.01F;
constexpr float outranged_worth = 1;
/// Outweighs all that an option can have in its favour.
constexpr float veto = -2;

constexpr float yes_or_no(bool yes) { return yes ? 1 : -1; }

/// Whether standing here would plug the way for those behind. One who stands unjostled, or strides freely, is in
/// nobody's way.
bool is_in_a_press(const Scene& scene, int row) {
  constexpr float radii = 4;
  constexpr int fewest_others = 3;
  const Bodies& bodies = scene.bodies;
  const float speed = glm::length(bodies.velocity(row));
  if (speed == 0 || speed > bodies.top_speed[row] / 2) return false;
  return count_within(scene.by_side, bodies.side[row], bodies.place(row), radii * bodies.radius[row]) > fewest_others;
}

}  // namespace

Tactic choose_tactic(const Scene& scene, int row, int target, const Travel& travel, const Combat& combat) {
  Choice<Tactic> choice("tactic", Tactic::follow_order, scene.log_for(row));
  const bool arrived = travel.stage == Stage::arrived;
  Score follow;
  follow.add("must keep moving", !arrived && travel.order.kind == OrderKind::move ? order_worth : 0);
  choice.consider(Tactic::follow_order, follow, [] { return "follow order"; });

  const WeaponDef* weapon = scene.weapon_of(row);
  if (target == none || weapon == nullptr || combat.holds_fire) return choice.best();
  const Vec2 place = scene.bodies.place(row);
  const float share_of_range = glm::distance(place, scene.bodies.place(target)) / weapon->range;
  const float from_post = arrived ? glm::distance(place, travel.rest) : 0;

  Score stand;
  const float margin = (arrived ? 1 : weapon->preferred_range) - share_of_range;
  stand.add(margin >= 0 ? "target is near enough" : "target is too far", margin);
  stand.add("already standing", travel.tactic != Tactic::follow_order
                                    ? std::min(staying_share, 1 - (arrived ? 1 : weapon->preferred_range))
                                    : 0);
  stand.add("blocking the way", !arrived && stand.total() > follow.total() && is_in_a_press(scene, row) ? veto : 0);
  choice.consider(Tactic::stand_and_fight, stand, [] { return "stand and fight"; });

  Score sidestep = stand;
  sidestep.add(combat.masked != 0 ? "ally in the way" : "no ally in the way",
               yes_or_no(combat.masked != 0) * masked_worth);
  sidestep.add("too far from post", from_post > elbow_leash ? veto : 0);
  choice.consider(Tactic::sidestep, sidestep, [] { return "sidestep"; });

  if (arrived && travel.order.kind == OrderKind::advance) {
    const bool outranged = share_of_range > 1 && combat.attacker == combat.target && scene.now < combat.grudge_until;
    Score close_in;
    close_in.add(outranged ? "shot from beyond range" : "not shot from beyond range",
                 yes_or_no(outranged) * outranged_worth);
    close_in.add("too far from post", from_post > leash ? veto : 0);
    choice.consider(Tactic::close_in, close_in, [] { return "close in"; });
  }
  return choice.best();
}

}  // namespace sitrep
