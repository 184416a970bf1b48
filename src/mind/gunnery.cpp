#include "mind/gunnery.hpp"

#include "mind/aim.hpp"
#include "world/shots.hpp"

namespace sitrep {
namespace {

/// The wait before trying again when there is no clear shot, in seconds.
constexpr double retry_time = 0.2;

void reload(const Scene& scene, int row, Combat& combat, const WeaponDef& weapon) {
  combat.ready_at = std::max(combat.ready_at, scene.after(weapon.reload.seconds));
  combat.reloading = true;
  combat.rounds_spent = 0;
  combat.burst_spent = 0;
  scene.remark_until(row, combat.ready_at, Reason::reloading);
}

void spend_round(const Scene& scene, int row, Combat& combat, const WeaponDef& weapon) {
  const bool ends_burst = ++combat.burst_spent >= weapon.burst;
  if (ends_burst) combat.burst_spent = 0;
  combat.ready_at = scene.after(weapon.refire.seconds + (ends_burst ? weapon.burst_pause.seconds : 0));
  combat.reloading = false;
  scene.remark_until(row, combat.ready_at, Reason::fired, combat.target);
  if (++combat.rounds_spent >= weapon.magazine) reload(scene, row, combat, weapon);
}

bool is_exposed(const Scene& scene, int shooter, int ally) {
  const SightLine line{eye_of(scene, shooter), middle_of(scene, ally)};
  Sighting sighting;
  scene.navigator.look({&line, 1}, {&sighting, 1});
  return sighting.clear;
}

/// 0 if no ally is in the line of fire, else the way to step: 1 for right and -1 for left. Where shots hurt allies the
/// line is as wide as the spread, as long as a miss flies, and allows for where they may walk meanwhile. Beyond the
/// target, a wall is cover enough.
std::int8_t masking(const Scene& scene, int row, Vec2 aim, const WeaponDef& weapon, Nearby& allies) {
  constexpr float elbow_room = 0.1F;
  const Bodies& bodies = scene.bodies;
  const Vec2 from = bodies.place(row);
  const Vec2 ahead = direction_or(aim - from, {0, 1});
  const bool deadly = scene.theatre.mission().friendly_fire;
  const float distance = glm::distance(from, aim);
  const float length = deadly ? flight_per_range * weapon.range : distance;
  const float widening =
      deadly ? spread_of(bodies, row, weapon) + scene.theatre.fastest_speed() / weapon.shot_speed : 0;

  allies.clear();
  const float margin = scene.theatre.widest_radius() + elbow_room + widening * length;
  gather_along(scene.by_side, bodies.side[row], from, from + ahead * length, margin, allies);
  for (int i = 0; i < allies.count; ++i) {
    const int ally = allies.item[i];
    const float along = glm::dot(allies.offset(i), ahead);
    const float left = cross(ahead, allies.offset(i));
    const float reach = bodies.radius[ally] + elbow_room;
    const float behind = deadly ? -reach : 0;
    if (ally != row && along > behind && std::abs(left) < reach + widening * along &&
        (along < distance || is_exposed(scene, row, ally))) {
      scene.remark(row, Reason::ally_in_the_way, bodies.id[ally]);
      return left >= 0 ? 1 : -1;
    }
  }
  return 0;
}

}  // namespace

bool may_fire(const Scene& scene, int row, const Combat& combat) {
  const bool is_armed = scene.weapon_of(row) != nullptr;
  if (is_armed && !combat.holds_fire) return true;
  scene.remark(row, is_armed ? Reason::holds_fire : Reason::unarmed);
  return false;
}

void take_aim(const Scene& scene, Minds& minds, int row, ActorId target) {
  Combat& combat = minds.combat[row];
  const WeaponDef* weapon = scene.weapon_of(row);
  // Swinging on to another enemy does not start the wait again, or a stream of nearer ones would put off the shot.
  const Tick aimed_at = std::min(minds.fire_at[row], scene.after(scene.type_of(row).aim_time.seconds));
  combat.target = target;
  combat.masked = 0;
  minds.fire_at[row] = never;
  if (!may_fire(scene, row, combat)) return;
  if (target) {
    if (combat.topped_up_at != 0 && combat.topped_up_at <= scene.now) combat.rounds_spent = combat.burst_spent = 0;
    combat.topped_up_at = 0;
    minds.fire_at[row] = std::max(combat.ready_at, aimed_at);
    const Reason weapon_wait = combat.reloading ? Reason::reloading : Reason::between_shots;
    scene.remark_until(row, minds.fire_at[row], combat.ready_at > aimed_at ? weapon_wait : Reason::aiming, target);
  } else if (2 * combat.rounds_spent > weapon->magazine) {
    combat.topped_up_at = scene.after(weapon->reload.seconds);
  }
}

void Gunner::try_to_fire(const Scene& scene, Minds& minds, std::span<const std::int32_t> rows,
                         std::vector<Trigger>& triggers, std::vector<Notice>& notices) {
  const Bodies& bodies = scene.bodies;
  duels_.clear();
  lines_.clear();
  for (const int row : rows) {
    const int target = scene.row_of(minds.combat[row].target);
    const WeaponDef* weapon = scene.weapon_of(row);
    minds.fire_at[row] = scene.after(retry_time);
    if (target == none || weapon == nullptr) {
      minds.fire_at[row] = never;
      minds.look_at[row] = scene.now;
      scene.remark(row, weapon == nullptr ? Reason::unarmed : Reason::target_dead, minds.combat[row].target);
    } else if (const float squared = distance_squared(bodies.place(row), bodies.place(target));
               squared <= square(weapon->range)) {
      duels_.push_back({row, target});
      lines_.push_back({eye_of(scene, row), middle_of(scene, target)});
    } else {
      scene.remark(row, Reason::out_of_range, minds.combat[row].target, std::sqrt(squared), weapon->range);
    }
  }
  if (duels_.empty()) return;
  sightings_.resize(lines_.size());
  scene.navigator.look(lines_, sightings_);

  for (std::size_t i = 0; i < duels_.size(); ++i) {
    const auto [row, target] = duels_[i];
    if (!sightings_[i].clear) {
      minds.look_at[row] = scene.now;
      scene.remark(row, Reason::wall_in_the_way, minds.combat[row].target);
      continue;
    }
    const WeaponDef& weapon = *scene.weapon_of(row);
    const auto [muzzle, mark] = lines_[i];
    const Vec3 aim =
        scene.type_of(row).leads_targets ? lead(muzzle, weapon.shot_speed, mark, {bodies.velocity(target), 0}) : mark;

    Combat& combat = minds.combat[row];
    const std::int8_t masked = masking(scene, row, flat(aim), weapon, allies_);
    if ((masked != 0) != (combat.masked != 0)) {
      combat.masked = masked;
      minds.decide_at[row] = scene.now;
    }
    if (masked != 0) continue;

    triggers.push_back({bodies.id[row], bodies.team[row], combat.target, muzzle,
                        (aim - muzzle) / std::max(glm::distance(aim, muzzle), 1e-6F)});
    notice(scene, row, bodies.side[target], notices);
    spend_round(scene, row, combat, weapon);
    minds.fire_at[row] = combat.ready_at;
  }
}

}  // namespace sitrep
