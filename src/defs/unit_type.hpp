#pragma once

#include "base/fields.hpp"
#include "defs/values.hpp"

namespace sitrep {

/// What an actor is: its body, its senses and its weapon.
struct UnitTypeDef {
  SITREP_RECORD();
  std::string name;
  Origin origin;

  SITREP_FIELD(Reference, weapon, {}, "The weapon that it carries. Without one it is unarmed.");
  SITREP_FIELD(float, health, 100, "The damage that kills it.", .min = 0.001, .max = 1e9);
  SITREP_FIELD(float, radius, 0.4F, "Half the width of its body.", .unit = "m", .min = 0.1, .max = 8);
  SITREP_FIELD(float, height, 1.8F, "The height of its body.", .unit = "m", .min = 0.1, .max = 20);
  SITREP_FIELD(float, speed, 3.5F, "Its top speed on open ground.", .unit = "m/s", .min = 0, .max = 30);
  SITREP_FIELD(float, acceleration, 14, "How quickly it starts, stops and turns.", .unit = "m/s²", .min = 1,
               .max = 1000);
  SITREP_FIELD(float, sight, 64, "How far away it notices enemies.", .unit = "m", .min = 0, .max = 10'000);
  SITREP_FIELD(Duration, aim_time, {0.4}, "The time from picking a target to the first shot at it.", .min = 0,
               .max = 60);
  SITREP_FIELD(bool, leads_targets, true, "Whether it aims where a moving target will be when the shot arrives.");
};

}  // namespace sitrep
