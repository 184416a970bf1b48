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
};

}  // namespace sitrep
