#pragma once

#include <cstdint>
#include <vector>

#include "base/fields.hpp"
#include "state/ids.hpp"

// What a viewer draws of one tick, as tables of whole numbers. The order of the tables and of their fields is the
// encoded format, so new ones go at the end. Teams, sides, types and points are indices into the mission's lists.
namespace sitrep {

/// Places are in steps of 1/32 m.
inline constexpr float steps_per_metre = 32;
/// A share of a whole, such as health, runs from 0 to this.
inline constexpr int whole_share = 255;

struct ActorView {
  SITREP_RECORD();
  SITREP_STATE(std::uint32_t, id, 0);
  SITREP_STATE(std::int32_t, x, 0);
  SITREP_STATE(std::int32_t, y, 0);
  SITREP_STATE(std::int32_t, z, 0);
  /// In 256ths of a turn clockwise from north: towards its target, or else the way that it last walked.
  SITREP_STATE(std::uint8_t, facing, 0);
  /// A share, and never 0.
  SITREP_STATE(std::uint8_t, health, 0);
  SITREP_STATE(std::uint8_t, team, 0);
  /// A `Doing`.
  SITREP_STATE(std::uint8_t, doing, 0);
  SITREP_STATE(std::uint16_t, type, 0);
  /// Its row in `Snapshot::squads`, or `none`.
  SITREP_STATE(std::int32_t, squad, none);
  /// A bit for each enemy side that knows where it is.
  SITREP_STATE(std::uint32_t, known_to, 0);

  bool operator==(const ActorView&) const = default;
};

/// A shot as it was aimed, from the muzzle to the target's distance.
struct ShotView {
  SITREP_RECORD();
  /// How many ticks before the snapshot's it was fired.
  SITREP_STATE(std::int32_t, age, 0);
  SITREP_STATE(std::uint8_t, team, 0);
  /// The shooter's type, whose weapon gives the shot's speed.
  SITREP_STATE(std::uint16_t, type, 0);
  SITREP_STATE(std::int32_t, x, 0);
  SITREP_STATE(std::int32_t, y, 0);
  SITREP_STATE(std::int32_t, z, 0);
  SITREP_STATE(std::int32_t, dx, 0);
  SITREP_STATE(std::int32_t, dy, 0);
  SITREP_STATE(std::int32_t, dz, 0);

  bool operator==(const ShotView&) const = default;
};

struct SquadView {
  SITREP_RECORD();
  SITREP_STATE(std::uint8_t, team, 0);
  SITREP_STATE(std::int32_t, number, 0);
  /// An actor's id, or 0 while no member is alive.
  SITREP_STATE(std::uint32_t, leader, 0);
  /// A point, or `none`.
  SITREP_STATE(std::int32_t, task, none);

  bool operator==(const SquadView&) const = default;
};

struct PointView {
  SITREP_RECORD();
  /// Sides, or `none`.
  SITREP_STATE(std::int32_t, owner, none);
  SITREP_STATE(std::int32_t, claimant, none);
  /// The claimant's share.
  SITREP_STATE(std::uint8_t, progress, 0);
  SITREP_STATE(std::uint8_t, contested, 0);

  bool operator==(const PointView&) const = default;
};

struct TeamView {
  SITREP_RECORD();
  /// Its side's.
  SITREP_STATE(std::int64_t, score, 0);
  SITREP_STATE(std::int64_t, kills, 0);
  SITREP_STATE(std::int64_t, deaths, 0);
  SITREP_STATE(std::int64_t, alive, 0);

  bool operator==(const TeamView&) const = default;
};

/// What one side believes of one point.
struct IntelView {
  SITREP_RECORD();
  /// Rounded up.
  SITREP_STATE(std::int32_t, enemies, 0);

  bool operator==(const IntelView&) const = default;
};

struct Snapshot {
  Tick tick = 0;

  SITREP_RECORD();
  /// By rising id.
  SITREP_STATE(std::vector<ActorView>, actors, {});
  /// Those fired since the snapshot before.
  SITREP_STATE(std::vector<ShotView>, shots, {});
  SITREP_STATE(std::vector<SquadView>, squads, {});
  SITREP_STATE(std::vector<PointView>, points, {});
  SITREP_STATE(std::vector<TeamView>, teams, {});
  /// The row of a side and a point is side × the number of points + point.
  SITREP_STATE(std::vector<IntelView>, intel, {});

  bool operator==(const Snapshot&) const = default;
};

}  // namespace sitrep
