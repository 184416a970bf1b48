#pragma once

#include "state/battle_state.hpp"

namespace sitrep {

struct Hit {
  int victim = none;  ///< A row.
  float damage = 0;
  ActorId attacker;
  int attacker_team = none;
};

/// Lands all of a tick's hits together, so two soldiers can kill each other. `fatal` gets the hit that killed each
/// victim, highest row first; their rows are still there.
void land_hits(BattleState& state, std::span<Hit> hits, std::vector<Hit>& fatal);

}  // namespace sitrep
