#pragma once

#include <vector>

#include "base/maths.hpp"
#include "state/ids.hpp"

// What one actor remembers between thoughts. Enumerators are saved by number, so new ones go at the end.
namespace sitrep {

enum class OrderKind : std::uint8_t {
  move,     ///< Go there, firing on the way but stopping for nothing.
  advance,  ///< Go there, stopping to fight whoever is in the way.
};

struct Order {
  SITREP_RECORD();
  SITREP_STATE(OrderKind, kind, OrderKind::move);
  SITREP_STATE(Vec2, place, {});
};

enum class Stage : std::uint8_t {
  arrived,      ///< It holds `Travel::rest`.
  needs_route,  ///< It would take its squad leader's route, if that one is near.
  strayed,      ///< It needs a route of its own.
  on_route,
  jammed,  ///< It needs a route of its own, by wider ways if they are not much longer.
};

enum class Tactic : std::uint8_t { follow_order, stand_and_fight, sidestep, close_in };

struct Travel {
  SITREP_RECORD();
  SITREP_STATE(Order, order, {});
  SITREP_STATE(Stage, stage, Stage::arrived);
  SITREP_STATE(Tactic, tactic, Tactic::follow_order);
  SITREP_STATE(bool, in_formation, false);
  /// How many checks in a row have found it no farther on.
  SITREP_STATE(std::uint8_t, stalls, 0);
  /// The corner of `route` that it is heading for; at least 1.
  SITREP_STATE(std::int32_t, corner, 1);
  SITREP_STATE(std::vector<Vec2>, route, {});
  /// Where it came to rest, or while on its way, where it was at the last check of its progress.
  SITREP_STATE(Vec2, rest, {});
  SITREP_STATE(Tick, check_at, 0);
};

struct Combat {
  SITREP_RECORD();
  SITREP_STATE(ActorId, target, {});
  /// Who last hit it, and until when it cares.
  SITREP_STATE(ActorId, attacker, {});
  SITREP_STATE(Tick, grudge_until, 0);
  /// When the weapon can next fire.
  SITREP_STATE(Tick, ready_at, 0);
  /// When a reload that it began by choice is done, or 0. A new target before then breaks it off.
  SITREP_STATE(Tick, topped_up_at, 0);
  SITREP_STATE(std::int16_t, rounds_spent, 0);
  SITREP_STATE(std::int16_t, burst_spent, 0);
  SITREP_STATE(bool, reloading, false);
  SITREP_STATE(bool, holds_fire, false);
  /// An ally is in the line of fire: 1 if stepping right would clear it soonest, -1 for left, else 0.
  SITREP_STATE(std::int8_t, masked, 0);

  /// It is reloading, by need or by choice, until then.
  [[nodiscard]] Tick loaded_at() const { return reloading ? ready_at : topped_up_at; }
};

}  // namespace sitrep
