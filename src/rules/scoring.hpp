#pragma once

#include "state/events.hpp"
#include "state/theatre.hpp"
#include "world/damage.hpp"

namespace sitrep {

/// Counts a death. Only killing an enemy is a kill, and only that scores.
void score_death(BattleState& state, const Theatre& theatre, const Hit& fatal);

/// Called once the clock has moved on. Each whole second the side with the most points gains its lead over the next,
/// and the battle ends at the score limit or the time limit; a tie at the top is a draw.
void score_tick(BattleState& state, const Theatre& theatre, Events& events);

}  // namespace sitrep
