#include "study/run/fight.hpp"

#include <algorithm>

namespace sitrep {

Tick tick_after(const Theatre& theatre, Tick start, double seconds) {
  // Leaves room for the times that minds set in the future.
  constexpr Tick last_tick = never / 2;
  return start + theatre.ticks(std::min(seconds, theatre.seconds(std::max(0, last_tick - start))));
}

Cost fight(Battle& battle, Tick last, std::span<Observer* const> observers, const std::function<bool()>& should_stop) {
  using Clock = std::chrono::steady_clock;
  CostMeter meter;
  meter.resume();
  while (true) {
    for (Observer* observer : observers) {
      if (!observer->is_due(battle)) continue;
      meter.pause();
      observer->observe(battle);
      meter.resume();
    }
    if (battle.is_over() || battle.state().tick >= last || should_stop()) break;
    const int actors = battle.state().actors.count();
    const Clock::time_point start = Clock::now();
    battle.step();
    meter.add_tick(Clock::now() - start, actors);
  }
  meter.pause();
  return meter.cost();
}

}  // namespace sitrep
