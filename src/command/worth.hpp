#pragma once

#include "base/choice.hpp"
#include "defs/commander.hpp"
#include "state/battle_state.hpp"

namespace sitrep {

/// A capture point, as one squad's side knows it.
struct Prospect {
  int point = none;
  PointState status;
  PointIntel intel;
  float march_seconds = 0;
};

/// What sending the squad there is worth.
Score worth_of(const Prospect& prospect, const Squad& squad, int side, int squad_size, const CommanderDef& weights);

}  // namespace sitrep
