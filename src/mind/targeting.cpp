#include "mind/targeting.hpp"

#include <fmt/core.h>

#include "mind/gunnery.hpp"

namespace sitrep {
namespace {

// Worth is counted in metres: an enemy with one of these is as good as one that much nearer.
constexpr float in_range_worth = 1000;
constexpr float aimed_at_worth = 12;
constexpr float attacker_worth = 16;
constexpr float masked_cost = 100;

float distance_between(const Scene& scene, int row, int other) {
  return glm::distance(scene.bodies.place(row), scene.bodies.place(other));
}

bool reaches(const WeaponDef* weapon, float distance) { return weapon != nullptr && distance <= weapon->range; }

Score worth_of(int enemy, const Scene& scene, int row, const Combat& combat) {
  const float distance = distance_between(scene, row, enemy);
  const ActorId id = scene.bodies.id[enemy];
  Score score;
  score.add("distance", -distance);
  score.add("in range", reaches(scene.weapon_of(row), distance) ? in_range_worth : 0);
  score.add("already aimed at", id == combat.target ? aimed_at_worth : 0);
  score.add("ally in the way", id == combat.target && combat.masked != 0 ? -masked_cost : 0);
  score.add("shot me", id == combat.attacker && scene.now < combat.grudge_until ? attacker_worth : 0);
  return score;
}

}  // namespace

float search_radius(const Scene& scene, const Shortlist& list) {
  const float sight = scene.type_of(list.row).sight;
  if (list.present == none) return sight;
  if (list.is_masked && scene.weapon_of(list.row) != nullptr) return std::min(sight, scene.weapon_of(list.row)->range);
  const float distance = distance_between(scene, list.row, list.present);
  return std::min(sight, reaches(scene.weapon_of(list.row), distance) ? distance - aimed_at_worth : distance);
}

int pick_target(const Scene& scene, Minds& minds, const Shortlist& list) {
  const int row = list.row;
  Combat& combat = minds.combat[row];
  const bool nearest_is_listed = list.nearest == list.present || list.nearest == list.attacker;

  Choice<int> choice("target", none, scene.log_for(row));
  for (const int enemy : {list.present, list.attacker, nearest_is_listed ? none : list.nearest}) {
    if (enemy == none) continue;
    const std::uint32_t serial = scene.bodies.id[enemy].serial;
    const auto name = [&] { return fmt::format("{} {}", scene.type_of(enemy).name, serial); };
    choice.consider(enemy, worth_of(enemy, scene, row, combat), name, serial);
  }

  const int target = choice.best();
  const ActorId id = target == none ? ActorId{} : scene.bodies.id[target];
  if (id != combat.target) {
    if (!combat.target || !id) minds.decide_at[row] = scene.now;
    take_aim(scene, minds, row, id);
  }
  if (row == scene.watched_row() && may_fire(scene, row, combat) && !id) scene.remark(row, Reason::no_target);
  return target;
}

}  // namespace sitrep
