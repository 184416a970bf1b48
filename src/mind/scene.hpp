#pragma once

#include <hwy/cache_control.h>

#include "base/random.hpp"
#include "state/battle_state.hpp"
#include "state/inquiry.hpp"
#include "state/theatre.hpp"
#include "world/place_grid.hpp"

namespace sitrep {

/// The world as it stood at the start of the tick, which is all that a mind may read besides its own memory.
class Scene {
 public:
  Scene(const Theatre& battle_theatre, const Navigator& battle_navigator, const PlaceGrid& bodies_by_side,
        const BattleState& state, Inquiry& inquiry)
      : theatre(battle_theatre),
        navigator(battle_navigator),
        by_side(bodies_by_side),
        bodies(state.actors.bodies),
        squads(state.squads),
        seed(state.seed),
        now(state.tick),
        actors_(state.actors),
        inquiry_(inquiry),
        watched_row_(state.actors.row_of(inquiry.actor)) {}

  [[nodiscard]] int row_of(ActorId actor) const { return actors_.row_of(actor); }
  /// Starts loading what `row_of` will need. The id must be one that the battle gave out, or nobody.
  HWY_INLINE void prefetch(ActorId actor) const { hwy::Prefetch(actors_.slots.data() + actor.slot); }
  [[nodiscard]] const UnitTypeDef& type_of(int row) const { return theatre.type(bodies.type[row]); }
  [[nodiscard]] const WeaponDef* weapon_of(int row) const { return theatre.weapon_of(bodies.type[row]); }

  /// The tick that comes a time from now; never this one.
  [[nodiscard]] Tick after(double seconds) const { return now + std::max(1, theatre.ticks(seconds)); }

  /// The next tick of a subject's own beat. However often it is called on in between, this spreads the work evenly.
  [[nodiscard]] Tick next_beat(double period_seconds, std::uint32_t subject) const {
    const Tick period = theatre.ticks(period_seconds);
    return now + period - (now + Random(seed, subject, 0, Purpose::stagger).below(period)) % period;
  }

  /// The actor that someone has asked about, or `none`.
  [[nodiscard]] int watched_row() const { return watched_row_; }

  /// Null unless someone has asked about this actor, or about this squad or one of its members.
  [[nodiscard]] DecisionLog* log_for(int row) const { return row == watched_row_ ? &inquiry_.decisions : nullptr; }
  [[nodiscard]] DecisionLog* log_for_squad(int squad) const {
    const bool is_watched = squad == inquiry_.squad || (watched_row_ != none && bodies.squad[watched_row_] == squad);
    return is_watched ? &inquiry_.decisions : nullptr;
  }
  /// Null unless the battle is being recorded.
  [[nodiscard]] std::vector<Plan>* plans() const { return inquiry_.keeps_plans ? &inquiry_.plans : nullptr; }

  /// Tells whoever asked about this actor which way a rule went. For any other it costs one comparison.
  HWY_INLINE void remark(int row, Reason reason, ActorId other = {}, float figure = 0, float limit = 0) const {
    if (row == watched_row_) [[unlikely]]
      inquiry_.remarks.push_back({reason, other, figure, limit});
  }
  HWY_INLINE void remark_until(int row, Tick until, Reason reason, ActorId other = {}) const {
    if (row == watched_row_) [[unlikely]]
      inquiry_.remarks.push_back({.reason = reason, .other = other, .until = until});
  }

  const Theatre& theatre;
  const Navigator& navigator;
  const PlaceGrid& by_side;
  const Bodies& bodies;
  std::span<const Squad> squads;
  std::uint64_t seed;
  Tick now;

 private:
  const Actors& actors_;
  Inquiry& inquiry_;
  int watched_row_;
};

/// The longest that an actor goes without looking round or thinking about where to go, in seconds.
inline constexpr double thinking_period = 0.5;

}  // namespace sitrep
