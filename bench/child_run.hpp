#pragma once

#include <string>
#include <vector>

namespace sitrep::bench {

/// What `sitrep run` says of one battle, and what the system says of its process.
struct RunFigures {
  double actor_ticks = 0;
  double actor_seconds = 0;
  double cpu_seconds = 0;
  double wall_seconds = 0;
  double load_seconds = 0;
  double process_seconds = 0;  ///< All the processor time of the process, with its loading and its writing.
  double mean_tick_seconds = 0;
  double p99_tick_seconds = 0;
  double deaths = 0;
  double shots = 0;
  double peak_bytes = 0;  ///< Never less than this process has used, so measure it before anything large is built here.

  [[nodiscard]] double per_actor_tick() const { return cpu_seconds / actor_ticks; }
};

/// A name in the temporary folder for a run to write to.
std::string scratch_file(const std::string& extension);

/// Runs `sitrep run ARGUMENTS --json` as a child process. Throws if it fails.
RunFigures run_battle(std::vector<std::string> arguments);

}  // namespace sitrep::bench
