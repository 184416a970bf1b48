#include "battle/recording/camera.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "battle/words.hpp"

namespace sitrep {
namespace {

std::int32_t steps_of(float metres) {
  return static_cast<std::int32_t>(metres * steps_per_metre + std::copysign(0.5F, metres));
}

/// Only nothing at all gives 0.
std::uint8_t share_of(float part, float whole) {
  return static_cast<std::uint8_t>(part <= 0 ? 0 : std::clamp(whole_share * part / whole, 1.0F, float{whole_share}));
}

/// A parabola stands in for the arctangent: it is out by under a quarter of a step, and several times as quick.
std::uint8_t facing_along(Vec2 way) {
  constexpr float eighth_turn = 32;
  constexpr float bulge = 11.1F;
  const Vec2 size = glm::abs(way);
  const float slope = std::min(size.x, size.y) / std::max({size.x, size.y, 1e-6F});
  float steps = slope * (eighth_turn + bulge * (1 - slope));
  if (size.x > size.y) steps = 2 * eighth_turn - steps;
  if (way.y < 0) steps = 4 * eighth_turn - steps;
  if (way.x < 0) steps = 8 * eighth_turn - steps;
  return static_cast<std::uint8_t>(
      static_cast<int>(steps + 0.5F));  // NOLINT(bugprone-incorrect-roundings): never negative.
}

std::optional<Vec2> gaze_of(const Actors& actors, int row) {
  constexpr float slowest_walk = 0.5F;
  const Bodies& bodies = actors.bodies;
  const int target = actors.row_of(actors.minds.combat[row].target);
  if (target != none) return bodies.place(target) - bodies.place(row);
  const Vec2 velocity = bodies.velocity(row);
  return length_squared(velocity) > square(slowest_walk) ? std::optional(velocity) : std::nullopt;
}

void view_scoreboard(const Battle& battle, Snapshot& snapshot) {
  const BattleState& state = battle.state();
  snapshot.squads.clear();
  for (const Squad& squad : state.squads) {
    snapshot.squads.push_back(
        {.team = squad.team, .number = squad.number, .leader = squad.leader.serial, .task = squad.task});
  }
  snapshot.points.clear();
  for (const PointState& point : state.points) {
    snapshot.points.push_back({.owner = point.owner,
                               .claimant = point.claimant,
                               .progress = share_of(point.progress, 1),
                               .contested = static_cast<std::uint8_t>(point.contested)});
  }
  snapshot.teams.clear();
  for (int index = 0; const TeamState& team : state.teams) {
    snapshot.teams.push_back(
        {.score = score_of(battle, index++), .kills = team.kills, .deaths = team.deaths, .alive = team.alive()});
  }
  snapshot.intel.clear();
  for (const SideState& side : state.sides) {
    for (const PointIntel& intel : side.intel) {
      snapshot.intel.push_back(
          {static_cast<std::int32_t>(std::ceil(std::clamp<float>(intel.enemies, 0, limits::actors)))});
    }
  }
}

}  // namespace

void Camera::note_shots(const Battle& battle) {
  const Actors& actors = battle.state().actors;
  // Those who died in the step have no rows any more.
  const auto fallen = [&](ActorId actor) {
    return std::ranges::find_if(
        battle.events(), [&](const Event& event) { return event.type == EventType::death && event.actor == actor; });
  };
  for (const Trigger& trigger : battle.triggers()) {
    const int shooter = actors.row_of(trigger.shooter);
    const int target = actors.row_of(trigger.target);
    const Vec2 mark = target != none ? actors.bodies.place(target) : fallen(trigger.target)->place;
    const Vec3 way = trigger.direction * glm::distance(flat(trigger.muzzle), mark);
    shots_.push_back({.age = battle.state().tick,
                      .team = static_cast<std::uint8_t>(trigger.team),
                      .type = shooter != none ? actors.bodies.type[shooter]
                                              : static_cast<std::uint16_t>(fallen(trigger.shooter)->unit_type),
                      .x = steps_of(trigger.muzzle.x),
                      .y = steps_of(trigger.muzzle.y),
                      .z = steps_of(trigger.muzzle.z),
                      .dx = steps_of(way.x),
                      .dy = steps_of(way.y),
                      .dz = steps_of(way.z)});
  }
}

const Snapshot& Camera::take(const Battle& battle) {
  snapshot_.tick = battle.state().tick;
  follow_newcomers(battle.state().actors);
  view_actors(battle);
  snapshot_.shots.swap(shots_);
  shots_.clear();
  for (ShotView& shot : snapshot_.shots) shot.age = snapshot_.tick - shot.age;
  view_scoreboard(battle, snapshot_);
  return snapshot_;
}

/// Ids only rise, so the list stays in order if the newcomers alone are sorted.
void Camera::follow_newcomers(const Actors& actors) {
  std::erase_if(followed_, [&](ActorId actor) { return actors.row_of(actor) == none; });
  facing_by_slot_.resize(actors.slots.size());
  const std::ptrdiff_t known = std::ssize(followed_);
  for (const ActorId actor : actors.bodies.id) {
    if (actor.serial <= last_serial_) continue;
    followed_.push_back(actor);
    facing_by_slot_[actor.slot] = 0;
  }
  std::ranges::sort(followed_.begin() + known, followed_.end(), {}, &ActorId::serial);
  if (!followed_.empty()) last_serial_ = followed_.back().serial;
}

/// Reads the state in its own order, and only then puts the small views in the order of their ids.
void Camera::view_actors(const Battle& battle) {
  const BattleState& state = battle.state();
  const Bodies& bodies = state.actors.bodies;
  by_row_.resize(state.actors.count());
  for (int row = 0; row < state.actors.count(); ++row) {
    std::uint8_t& facing = facing_by_slot_[bodies.id[row].slot];
    if (const std::optional<Vec2> gaze = gaze_of(state.actors, row)) facing = facing_along(*gaze);
    by_row_[row] = {.id = bodies.id[row].serial,
                    .x = steps_of(bodies.x[row]),
                    .y = steps_of(bodies.y[row]),
                    .z = steps_of(bodies.z[row]),
                    .facing = facing,
                    .health = share_of(bodies.health[row], battle.theatre().type(bodies.type[row]).health),
                    .team = bodies.team[row],
                    .doing = static_cast<std::uint8_t>(doing_of(state, row)),
                    .type = bodies.type[row],
                    .squad = bodies.squad[row],
                    .known_to = state.tick < bodies.known_until[row] ? bodies.known_to[row] : 0};
  }
  snapshot_.actors.clear();
  for (const ActorId actor : followed_) snapshot_.actors.push_back(by_row_[state.actors.row_of(actor)]);
}

}  // namespace sitrep
