#pragma once

#include "battle/battle.hpp"
#include "study/run/cost_meter.hpp"

namespace sitrep {

/// What is known of a run besides its battle.
struct RunReport {
  Cost cost;
  double load_seconds = 0;
  int threads = 1;
  bool was_interrupted = false;
};

/// `red wins on score after 4m12s`, or the like.
std::string describe_result(const Battle& battle);

/// A few lines for a person.
std::string summary_text(const Battle& battle, const RunReport& run);

/// One line of JSON.
std::string summary_json(const Battle& battle, const RunReport& run);

}  // namespace sitrep
