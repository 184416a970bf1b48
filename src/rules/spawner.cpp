#include "rules/spawner.hpp"

#include <array>
#include <glm/common.hpp>

#include "base/random.hpp"
#include "rules/forces.hpp"
#include "world/creation.hpp"

namespace sitrep {
namespace {

/// Reinforcements are spread over this many of the spawns nearest their squad's task.
constexpr int spawns_used = 3;
/// The room left between newcomers and anyone else, in metres.
constexpr float elbow_room = 0.3F;
/// A bot that finds no ground waits this long, in seconds; a team stops for the tick after this many such.
constexpr double full_spawn_wait = 0.5;
constexpr int most_failures = 4;

constexpr int tries_beside_squad = 8;
constexpr int tries_within_spawn = 20;
constexpr int most_tries = 32;

Random stream_for(const BattleState& state, const Arrival& arrival, Purpose purpose) {
  constexpr int rank_bits = 8;
  return {state.seed, static_cast<std::uint32_t>(arrival.squad) << rank_bits | arrival.rank, state.tick, purpose};
}

}  // namespace

void Spawner::bring_arrivals(BattleState& state, Events& events) {
  const int teams = static_cast<int>(state.teams.size());
  if (!taken_.empty()) taken_ = {};
  std::array<int, limits::teams> failures{};
  int room = theatre_.mission().bots.arrivals_per_tick;
  int team = Random(state.seed, 0, state.tick, Purpose::first_team).below(teams);
  for (int passes = 0; passes < teams && room > 0; team = (team + 1) % teams) {
    std::optional<Arrival> arrival;
    if (failures.at(team) < most_failures) arrival = take_arrival(state.teams[team], state.tick);
    passes = arrival ? 0 : passes + 1;
    if (!arrival) continue;
    if (bring(state, *arrival, events)) {
      --room;
    } else {
      ++failures.at(team);
      arrival->due = state.tick + theatre_.ticks(full_spawn_wait);
      queue_arrival(state.teams[team], *arrival);
    }
  }
}

bool Spawner::bring(BattleState& state, const Arrival& arrival, Events& events) {
  const std::optional<Vec2> place = claim_ground(state, arrival, pick_spawn(state, arrival));
  if (!place) return false;
  Squad& squad = state.squads[arrival.squad];
  Member& member = squad.members[arrival.rank];
  const Newcomer newcomer{
      .type = member.type, .team = squad.team, .place = *place, .squad = arrival.squad, .rank = arrival.rank};
  const int row = create_actor(state, theatre_, newcomer, events);
  member.actor = state.actors.bodies.id[row];
  member.has_served = true;
  return true;
}

/// A squad first gathers at a spawn of its own, and later its members come back near its task.
const SpawnDef& Spawner::pick_spawn(const BattleState& state, const Arrival& arrival) {
  const Squad& squad = state.squads[arrival.squad];
  const Member& member = squad.members[arrival.rank];
  const std::vector<SpawnDef>& spawns = theatre_.mission().teams[squad.team].spawns;
  const SpawnDef& home = spawns[(squad.number - 1) % spawns.size()];
  if (!member.has_served || squad.task == none) return home;

  const Router& router = theatre_.navigator().router(theatre_.type(member.type).radius);
  const Vec2 task = theatre_.centre_of(squad.task);
  std::array<int, spawns_used> nearest{};
  int found = 0;
  visit_outwards(landmarks_.spawns[squad.team], 0, task, scratch_, [&](int spawn) {
    if (router.connects(spawns[spawn].at, task)) nearest.at(found++) = spawn;
    return found < spawns_used;
  });
  return found == 0 ? home : spawns[nearest.at(stream_for(state, arrival, Purpose::spawn).below(found))];
}

std::optional<Vec2> Spawner::claim_ground(const BattleState& state, const Arrival& arrival, const SpawnDef& spawn) {
  const float radius = theatre_.type(state.squads[arrival.squad].members[arrival.rank].type).radius;
  const float pitch = 2 * theatre_.widest_bot_radius() + elbow_room;
  const Router& router = theatre_.navigator().router(radius);
  const auto is_free = [&](Vec2 place) {
    const float room = radius + elbow_room / 2;
    scratch_.clear();
    for (int side = 0; side < theatre_.mission().side_count; ++side) {
      gather_within(by_side_, side, place, room + theatre_.widest_radius(), scratch_);
    }
    for (int i = 0; i < scratch_.count; ++i) {
      const float other = neighbours_.radius[neighbours_.entry_of[scratch_.item[i]]];
      if (length_squared(scratch_.offset(i)) < square(room + other)) return false;
    }
    return true;
  };

  const Vec2 middle = theatre_.terrain().size() / 2.0F;  // The lattice starts here, so that it favours no edge.
  const float huddle = std::min(spawn.radius, pitch * spawns_used);
  const Vec2 anchor =
      spawn.at + (spawn.radius - huddle) * Random(state.seed, arrival.squad, 0, Purpose::squad_anchor).in_disc();
  Random random = stream_for(state, arrival, Purpose::spawn_ground);
  for (int attempt = 0; attempt < most_tries; ++attempt) {
    const float reach = spawn.radius + pitch * static_cast<float>(std::max(0, attempt + 1 - tries_within_spawn));
    const Vec2 wanted =
        attempt < tries_beside_squad ? anchor + huddle * random.in_disc() : spawn.at + reach * random.in_disc();
    const glm::ivec2 steps(glm::round((wanted - middle) / pitch));
    const Vec2 place = middle + Vec2(steps) * pitch;
    if (distance_squared(place, spawn.at) > square(reach) || !theatre_.terrain().fits(place, radius)) continue;
    const std::uint64_t point = static_cast<std::uint64_t>(steps.x) << 32 | static_cast<std::uint32_t>(steps.y);
    if (taken_.contains(point) || !is_free(place) || !router.connects(spawn.at, place)) continue;
    taken_.insert(point);
    return place;
  }
  return std::nullopt;
}

}  // namespace sitrep
