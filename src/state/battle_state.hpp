#pragma once

#include <array>
#include <string_view>

#include "state/actors.hpp"

// All that changes in a battle. A save holds exactly these fields, and the hash covers them.
namespace sitrep {

struct Shot {
  SITREP_RECORD();
  SITREP_STATE(Vec3, position, {});
  SITREP_STATE(Vec3, velocity, {});
  SITREP_STATE(float, seconds_left, 0);
  SITREP_STATE(float, damage, 0);
  SITREP_STATE(ActorId, shooter, {});
  SITREP_STATE(std::uint8_t, team, 0);
};

struct Member {
  SITREP_RECORD();
  /// Nobody while it waits to appear.
  SITREP_STATE(ActorId, actor, {});
  SITREP_STATE(std::uint16_t, type, 0);
  SITREP_STATE(bool, has_served, false);
  /// Whether it has come back, and stays where it appeared until the commander sends it on.
  SITREP_STATE(bool, is_waiting, false);
};

/// A point that a squad was called away from.
struct FormerTask {
  SITREP_RECORD();
  SITREP_STATE(std::int32_t, point, none);
  SITREP_STATE(Tick, left_at, 0);
};

struct Squad {
  SITREP_RECORD();
  SITREP_STATE(std::uint8_t, team, 0);
  /// Counts its team's squads from 1.
  SITREP_STATE(std::int32_t, number, 0);
  SITREP_STATE(std::vector<Member>, members, {});
  SITREP_STATE(ActorId, leader, {});
  /// The speed at which the leader can be kept up with.
  SITREP_STATE(float, pace, 0);
  /// The capture point that it is sent to, and which of the point's sets of posts is its own.
  SITREP_STATE(std::int32_t, task, none);
  SITREP_STATE(std::int32_t, berth, 0);
  SITREP_STATE(std::vector<FormerTask>, former_tasks, {});
  /// How many it has lost in its present task, since its side last held that point.
  SITREP_STATE(std::int32_t, losses, 0);
  /// When the first of its waiting members appeared.
  SITREP_STATE(Tick, waiting_since, 0);
};

/// A member of a squad who is waiting to appear.
struct Arrival {
  SITREP_RECORD();
  SITREP_STATE(Tick, due, 0);
  SITREP_STATE(std::int32_t, squad, 0);
  SITREP_STATE(std::uint8_t, rank, 0);
};

struct TeamState {
  SITREP_RECORD();
  SITREP_STATE(std::int64_t, kills, 0);
  SITREP_STATE(std::int64_t, deaths, 0);
  SITREP_STATE(std::int64_t, shots, 0);
  SITREP_STATE(std::int64_t, spawned, 0);
  /// A heap, with the soonest first.
  SITREP_STATE(std::vector<Arrival>, arrivals, {});

  [[nodiscard]] std::int64_t alive() const { return spawned - deaths; }
};

/// What one side knows of a capture point, and has sent there.
struct PointIntel {
  SITREP_RECORD();
  /// How many enemies it believes are on or near the point.
  SITREP_STATE(float, enemies, 0);
  SITREP_STATE(std::int32_t, squads, 0);
  /// A bit for each of the first 64 berths that is taken.
  SITREP_STATE(std::uint64_t, berths, 0);
};

struct SideState {
  SITREP_RECORD();
  SITREP_STATE(std::int64_t, score, 0);
  SITREP_STATE(std::vector<PointIntel>, intel, {});
};

/// Everyone knows these of a capture point, as they would from a game's scoreboard.
struct PointState {
  SITREP_RECORD();
  /// The side that holds it, or `none`.
  SITREP_STATE(std::int32_t, owner, none);
  /// The side that `progress` belongs to: the owner, or on a neutral point the one that is taking it.
  SITREP_STATE(std::int32_t, claimant, none);
  /// From 0 to 1.
  SITREP_STATE(float, progress, 0);
  /// Whether soldiers of more than one side are on it.
  SITREP_STATE(bool, contested, false);
};

enum class Ending : std::uint8_t { unfinished, score, time };

constexpr auto names_of(Ending /*unused*/) { return std::to_array<std::string_view>({"unfinished", "score", "time"}); }

struct BattleState {
  SITREP_RECORD();
  SITREP_STATE(std::uint64_t, seed, 1);
  /// How many steps have been taken.
  SITREP_STATE(Tick, tick, 0);
  SITREP_STATE(Ending, ending, Ending::unfinished);
  /// The side that won, or `none`.
  SITREP_STATE(std::int32_t, winner, none);
  SITREP_STATE(Actors, actors, {});
  SITREP_STATE(std::vector<Shot>, shots, {});
  SITREP_STATE(std::vector<Squad>, squads, {});
  /// When the commander next thinks about each squad.
  SITREP_STATE(Column<Tick>, squad_review_at, {});
  /// In the order of the mission's teams, sides and capture points.
  SITREP_STATE(std::vector<TeamState>, teams, {});
  SITREP_STATE(std::vector<SideState>, sides, {});
  SITREP_STATE(std::vector<PointState>, points, {});
};

}  // namespace sitrep
