#pragma once

#include <optional>

#include "base/fields.hpp"
#include "base/limits.hpp"
#include "base/maths.hpp"
#include "defs/values.hpp"

namespace sitrep {

struct SpawnDef {
  SITREP_RECORD();
  Origin origin;

  SITREP_FIELD(Vec2, at, {}, "Its centre.", .unit = "m", .required = true);
  SITREP_FIELD(float, radius, 5, "Soldiers appear on free ground within this distance, or just beyond when it is full.",
               .unit = "m", .min = 0, .max = 10'000);
};

/// One team's bots.
struct ForceDef {
  SITREP_RECORD();
  Origin origin;

  SITREP_FIELD(int, count, 0, "How many soldiers it keeps in the field.", .min = 0, .max = limits::actors);
  SITREP_FIELD(Mapping<float>, classes, {},
               "How often each class appears, relative to the others. By default all are equally common.", .min = 0,
               .max = 1e6);
  SITREP_FIELD(Reference, commander, {"default"},
               "Who gives its squads their tasks. `nearest` is a plain baseline to measure others against.");
};

struct TeamDef {
  SITREP_RECORD();
  std::string name;
  Origin origin;
  int side_index = 0;  ///< Loading numbers the sides from 0, in the order of their first teams.

  SITREP_FIELD(std::optional<int>, side, {}, "Teams of one side are allies. By default each team is its own side.",
               .min = 0, .max = 1e6);
  SITREP_FIELD(std::vector<SpawnDef>, spawns, {}, "Where its bots appear.");
  SITREP_FIELD(ForceDef, bots, {}, "Its bots.");
};

}  // namespace sitrep
