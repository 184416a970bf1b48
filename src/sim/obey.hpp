#pragma once

#include "state/commands.hpp"
#include "state/events.hpp"
#include "state/theatre.hpp"
#include "world/damage.hpp"

namespace sitrep {

/// Carries out a command, or replies with why not. A reported hit is added to `hits`.
void obey(const Command& command, BattleState& state, const Theatre& theatre, std::vector<Hit>& hits, Events& events);

}  // namespace sitrep
