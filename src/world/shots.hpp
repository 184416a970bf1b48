#pragma once

#include "state/events.hpp"
#include "state/theatre.hpp"
#include "world/damage.hpp"
#include "world/nearby.hpp"

namespace sitrep {

/// How far a miss flies, as a multiple of the weapon's range.
inline constexpr float flight_per_range = 1.25F;

/// How far the shots of the actor in `row` may stray to the side for each metre that they fly.
float spread_of(const Bodies& bodies, int row, const WeaponDef& weapon);

/// The shot that a built-in body fires.
Shot fire(const Trigger& trigger, int row, const BattleState& state, const WeaponDef& weapon);

/// Flies shots for one tick against the bodies as they stood at its start. A shot that is spent has no seconds left.
void fly_shots(std::span<Shot> shots, const Bodies& bodies, const PlaceGrid& by_side, const Theatre& theatre,
               Nearby& scratch, std::vector<Hit>& hits);

}  // namespace sitrep
