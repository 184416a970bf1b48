#pragma once

#include "state/battle_state.hpp"
#include "state/theatre.hpp"

namespace sitrep {

/// Forms every team's bots into squads, with each class in its share, all waiting to appear.
void raise_forces(BattleState& state, const Theatre& theatre);

/// Empties the place of the squad member in `row`, and calls it back after the mission's respawn time.
void call_replacement(BattleState& state, const Theatre& theatre, int row);

void queue_arrival(TeamState& team, Arrival arrival);

/// Takes the arrival that has waited longest, if one is due.
std::optional<Arrival> take_arrival(TeamState& team, Tick now);

}  // namespace sitrep
