#include "study/run/cost_meter.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace sitrep {
namespace {

/// A bucket is a time's leading bits, under the count of those that were dropped.
constexpr int bits_kept = 8;
constexpr std::size_t bucket_count = std::size_t{64} << bits_kept;

std::size_t bucket_of(std::uint64_t nanoseconds) {
  const int dropped = std::max(0, static_cast<int>(std::bit_width(nanoseconds)) - bits_kept);
  return (static_cast<std::size_t>(dropped) << bits_kept) + (nanoseconds >> dropped);
}

double seconds_at_top_of(std::size_t bucket) {
  const std::size_t leading = bucket % (1U << bits_kept);
  return std::ldexp(static_cast<double>(leading + 1), static_cast<int>(bucket >> bits_kept)) / std::nano::den;
}

}  // namespace

CostMeter::CostMeter() : histogram_(bucket_count) {}

void CostMeter::add_tick(std::chrono::nanoseconds time, int actors) {
  const double seconds = std::chrono::duration<double>(time).count();
  ++cost_.ticks;
  cost_.actor_ticks += actors;
  cost_.wall_seconds += seconds;
  cost_.longest_tick_seconds = std::max(cost_.longest_tick_seconds, seconds);
  ++histogram_[bucket_of(time.count())];
}

Cost CostMeter::cost() const {
  constexpr int percent = 100;
  std::int64_t slower_allowed = cost_.ticks / percent;
  std::size_t bucket = bucket_count - 1;
  while (bucket > 0 && histogram_[bucket] <= slower_allowed) slower_allowed -= histogram_[bucket--];
  Cost cost = cost_;
  cost.p99_tick_seconds = std::min(seconds_at_top_of(bucket), cost.longest_tick_seconds);
  return cost;
}

}  // namespace sitrep
