#pragma once

#include <functional>

#include "study/expect/fact.hpp"
#include "study/expect/suite.hpp"

namespace sitrep {

/// How an expectation fared. It passed if it has no misses.
struct Verdict {
  std::vector<Miss> misses;
  std::string figures;  ///< What was measured over many seeds, whether it passed or not.
  std::string command;  ///< Fights a battle that shows the misses.
};

/// Fights the trial's battles, several at once if there are `workers`, and returns a verdict for each expectation.
/// `on_battle_done` is given the number so far, by one thread at a time.
std::vector<Verdict> run_trial(const Trial& trial, Workers* workers, const std::function<void(int)>& on_battle_done);

}  // namespace sitrep
