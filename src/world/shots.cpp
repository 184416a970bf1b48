#include "world/shots.hpp"

#include <cmath>
#include <optional>

#include "base/random.hpp"

namespace sitrep {
namespace {

/// When, within `seconds`, a shot enters an upright cylinder that keeps its velocity.
std::optional<float> time_of_hit(const Shot& shot, float seconds, const Bodies& bodies, int row, float height) {
  const Vec2 offset = bodies.place(row) - flat(shot.position);
  const Vec2 closing = flat(shot.velocity) - bodies.velocity(row);
  const float speed_squared = std::max(length_squared(closing), 1e-6F);
  const float half_chord_squared = square(bodies.radius[row]) - square(cross(offset, closing)) / speed_squared;
  if (half_chord_squared < 0) return std::nullopt;

  const float middle = glm::dot(offset, closing) / speed_squared;
  const float half_chord = std::sqrt(half_chord_squared / speed_squared);
  const float enters = std::max(0.0F, middle - half_chord);
  const float leaves = std::min(seconds, middle + half_chord);
  if (enters > leaves) return std::nullopt;

  const float above_feet = shot.position.z - bodies.z[row];
  const auto [low, high] = std::minmax({above_feet + shot.velocity.z * enters, above_feet + shot.velocity.z * leaves});
  if (high < 0 || low > height) return std::nullopt;
  return enters;
}

/// The row of the first body in the shot's way, or `none`.
int first_struck(const Shot& shot, float seconds, const Bodies& bodies, const PlaceGrid& by_side,
                 const Theatre& theatre, Nearby& near) {
  const MissionDef& mission = theatre.mission();
  const Vec2 from = flat(shot.position);
  const Vec2 to = from + flat(shot.velocity) * seconds;
  const float margin = theatre.widest_radius() + theatre.fastest_speed() * seconds;
  near.clear();
  for (int side = 0; side < mission.side_count; ++side) {
    if (mission.friendly_fire || side != theatre.side_of(shot.team))
      gather_along(by_side, side, from, to, margin, near);
  }

  int struck = none;
  for (const int row : near.items()) {
    if (bodies.id[row] == shot.shooter) continue;
    if (const auto time = time_of_hit(shot, seconds, bodies, row, theatre.type(bodies.type[row]).height)) {
      struck = row;
      seconds = *time;
    }
  }
  return struck;
}

}  // namespace

float spread_of(const Bodies& bodies, int row, const WeaponDef& weapon) {
  const float top_speed = bodies.top_speed[row];
  const float motion = top_speed > 0 ? std::min(1.0F, glm::length(bodies.velocity(row)) / top_speed) : 0;
  const float angle = radians(weapon.spread + motion * weapon.moving_spread);
  return angle * (1 + square(angle) / 3);  // The tangent, to within 1% at 30 degrees.
}

Shot fire(const Trigger& trigger, int row, const BattleState& state, const WeaponDef& weapon) {
  const Bodies& bodies = state.actors.bodies;
  const Vec2 stray = spread_of(bodies, row, weapon) *
                     Random(state.seed, trigger.shooter.serial, state.tick, Purpose::spread).in_disc();
  const Vec3 right(right_of(direction_or(flat(trigger.direction), {0, 1})), 0);
  const Vec3 direction = trigger.direction + stray.x * right + stray.y * glm::cross(right, trigger.direction);
  return {.position = trigger.muzzle,
          .velocity = direction * (weapon.shot_speed / glm::length(direction)),
          .seconds_left = flight_per_range * weapon.range / weapon.shot_speed,
          .damage = weapon.damage,
          .shooter = trigger.shooter,
          .team = static_cast<std::uint8_t>(trigger.team)};
}

void fly_shots(std::span<Shot> shots, const Bodies& bodies, const PlaceGrid& by_side, const Theatre& theatre,
               Nearby& scratch, std::vector<Hit>& hits) {
  for (Shot& shot : shots) {
    const float seconds = std::min(theatre.tick_seconds(), shot.seconds_left);
    const Vec3 end = shot.position + shot.velocity * seconds;
    const float share = free_flight(theatre.terrain(), shot.position, end);
    const int struck = first_struck(shot, share * seconds, bodies, by_side, theatre, scratch);
    if (struck != none) {
      hits.push_back({.victim = struck, .damage = shot.damage, .attacker = shot.shooter, .attacker_team = shot.team});
    }
    const bool stopped = struck != none || share < 1 || end.z < 0;
    shot.position = end;
    shot.seconds_left = stopped ? 0 : shot.seconds_left - seconds;
  }
}

}  // namespace sitrep
