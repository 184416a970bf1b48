#pragma once

#include "state/battle_state.hpp"
#include "state/events.hpp"
#include "state/theatre.hpp"
#include "world/nearby.hpp"

namespace sitrep {

/// Moves a point's progress one tick for a side that has it to itself. `step` is that side's share of a whole capture.
/// An enemy's progress is undone first, and a held point goes neutral before it can be taken.
void press_claim(PointState& point, int side, float step);

/// An empty point goes back to how its owner left it, or to neutral.
void drift_back(PointState& point, float step);

/// One tick of every capture point, by who stood on it at the start of the tick.
void contest_points(BattleState& state, const Theatre& theatre, const PlaceGrid& by_side, Nearby& scratch,
                    Events& events);

}  // namespace sitrep
