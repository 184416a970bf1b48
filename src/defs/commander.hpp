#pragma once

#include "base/fields.hpp"
#include "defs/values.hpp"

namespace sitrep {

/// What a commander thinks a capture point is worth to a squad. The squad goes where the terms add up highest.
struct CommanderDef {
  SITREP_RECORD();
  std::string name;
  Origin origin;

  SITREP_FIELD(float, neutral, 13, "The worth of a point that nobody holds.", .min = -1e6, .max = 1e6);
  SITREP_FIELD(float, enemy_held, 12, "The worth of a point that an enemy holds.", .min = -1e6, .max = 1e6);
  SITREP_FIELD(float, threatened, 12, "The worth of its own point when enemies are taking it or known to be near.",
               .min = -1e6, .max = 1e6);
  SITREP_FIELD(float, quiet, 3, "The worth of its own point otherwise.", .min = -1e6, .max = 1e6);
  SITREP_FIELD(float, travel, 5, "The cost of a minute's march. Four times as long costs twice as much.", .min = 0,
               .max = 1e6);
  SITREP_FIELD(
      float, crowding, 5,
      "The cost of one squad sent there beyond those that its known enemies call for. Four cost twice as much.",
      .min = 0, .max = 1e6);
  SITREP_FIELD(float, guarded, 20, "In place of `crowding` on its own quiet point, the cost of each other squad there.",
               .min = 0, .max = 1e6);
  SITREP_FIELD(float, unattended, 5,
               "What a point gains, unless it is its own and quiet, if no other squad is sent there.", .min = 0,
               .max = 1e6);
  SITREP_FIELD(float, outnumbered, 2,
               "The cost of each squad's worth of known enemies there that would be left unmatched.", .min = 0,
               .max = 1e6);
  SITREP_FIELD(float, losses, 2,
               "The cost of each squad's worth of soldiers that the squad has lost in trying to take the point.",
               .min = 0, .max = 1e6);
  SITREP_FIELD(float, persistence, 4, "What the squad's present task gains, so that a near tie does not turn it.",
               .min = 0, .max = 1e6);
  SITREP_FIELD(float, turning_back, 20, "The cost of a point that the squad was called away from within `commitment`.",
               .min = 0, .max = 1e6);
  SITREP_FIELD(Duration, commitment, {25}, "How long `turning_back` applies.", .min = 0, .max = 3600);
  SITREP_FIELD(
      Duration, regroup, {15},
      "The longest that a bot who has come back waits for the fallen of its squad before it rejoins an attack.",
      .min = 0, .max = 3600);
  SITREP_FIELD(Duration, memory, {20},
               "How long it takes to forget a squad's worth of enemies that nobody sees any more. Allies share what "
               "they know, and forget at the mean of their rates.",
               .min = 1, .max = 3600);
};

}  // namespace sitrep
