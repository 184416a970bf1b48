#pragma once

#include <algorithm>
#include <ctime>
#include <vector>

namespace sitrep::bench {

inline constexpr double milli = 1e-3;
inline constexpr double micro = 1e-6;
inline constexpr double nano = 1e-9;

/// The processor time that `work()` takes, in seconds.
template <class Work>
double time_of(Work work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Calls `run()` several times, and gives the result whose `key` is the median.
template <class Run, class Key>
auto median_of(int runs, Run run, Key key) {
  std::vector<decltype(run())> results(runs);
  std::ranges::generate(results, run);
  std::ranges::sort(results, {}, key);
  return std::move(results[results.size() / 2]);
}

}  // namespace sitrep::bench
