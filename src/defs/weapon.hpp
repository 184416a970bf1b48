#pragma once

#include "base/fields.hpp"
#include "defs/values.hpp"

namespace sitrep {

struct WeaponDef {
  SITREP_RECORD();
  std::string name;
  Origin origin;

  SITREP_FIELD(float, damage, 35, "The health that one hit takes.", .min = 0, .max = 1e9);
  SITREP_FIELD(float, range, 64, "The farthest target that it is fired at. A miss flies on for a quarter as far again.",
               .unit = "m", .min = 1, .max = 10'000);
  SITREP_FIELD(float, preferred_range, 0.6F, "The share of its range within which a soldier stops to shoot.", .min = 0,
               .max = 1);
  SITREP_FIELD(float, shot_speed, 400, "How fast its shots fly.", .unit = "m/s", .min = 1, .max = 100'000);
  SITREP_FIELD(float, spread, 1, "The most that a shot strays to any side when fired standing still.",
               .unit = "degrees", .min = 0, .max = 30);
  SITREP_FIELD(float, moving_spread, 2, "What firing at walking speed adds to the spread.", .unit = "degrees", .min = 0,
               .max = 30);
  SITREP_FIELD(Duration, refire, {1}, "The time between the shots of a burst; at least one tick.", .min = 0,
               .max = 3600);
  SITREP_FIELD(int, burst, 1, "The shots in a burst.", .min = 1, .max = 10'000);
  SITREP_FIELD(Duration, burst_pause, {0}, "What is added to `refire` after a burst.", .min = 0, .max = 3600);
  SITREP_FIELD(int, magazine, 8, "The shots between reloads.", .min = 1, .max = 10'000);
  SITREP_FIELD(Duration, reload, {3}, "The time that a reload takes.", .min = 0, .max = 3600);
};

}  // namespace sitrep
