#pragma once

#include <chrono>
#include <cstdint>
#include <ctime>
#include <vector>

namespace sitrep {

/// What a run's ticks took.
struct Cost {
  std::int64_t ticks = 0;
  std::int64_t actor_ticks = 0;
  double cpu_seconds = 0;  ///< Of all threads.
  double wall_seconds = 0;
  double p99_tick_seconds = 0;  ///< To within 1%.
  double longest_tick_seconds = 0;

  [[nodiscard]] double mean_tick_seconds() const { return ticks == 0 ? 0 : wall_seconds / static_cast<double>(ticks); }
};

/// Adds up a Cost in a fixed amount of memory, however long the run.
///
/// Reading the processor's time is a system call that costs as much as a small tick. So that clock runs on from tick to
/// tick, and is paused only for work that must not count.
class CostMeter {
 public:
  CostMeter();

  void add_tick(std::chrono::nanoseconds time, int actors);
  void resume() { resumed_at_ = std::clock(); }
  void pause() { cost_.cpu_seconds += static_cast<double>(std::clock() - resumed_at_) / CLOCKS_PER_SEC; }

  /// While paused.
  [[nodiscard]] Cost cost() const;

 private:
  Cost cost_;
  std::clock_t resumed_at_ = 0;
  std::vector<std::int64_t> histogram_;
};

}  // namespace sitrep
