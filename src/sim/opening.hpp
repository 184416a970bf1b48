#pragma once

#include "state/battle_state.hpp"
#include "state/events.hpp"
#include "state/theatre.hpp"

namespace sitrep {

/// The state before the first tick: units are placed and have their orders, and bots are waiting to appear.
BattleState opening_state(const Theatre& theatre, std::uint64_t seed, Events& events);

}  // namespace sitrep
