#pragma once

#include <functional>

#include "battle/battle.hpp"
#include "study/run/cost_meter.hpp"

namespace sitrep {

/// Follows a battle, and is shown it before the first tick and after each one.
class Observer {
 public:
  virtual ~Observer() = default;

  /// Whether `observe` has anything to do now. This must be quick, since it counts as part of the tick's cost.
  [[nodiscard]] virtual bool is_due(const Battle& battle) const = 0;
  virtual void observe(const Battle& battle) = 0;
};

/// Takes an output piece by piece.
using Sink = std::function<void(std::string_view)>;

/// The tick that lies `seconds` after `start`, or the last that the clock allows.
Tick tick_after(const Theatre& theatre, Tick start, double seconds);

/// Steps until the battle is over, its clock reaches `last`, or `should_stop` says so.
Cost fight(Battle& battle, Tick last, std::span<Observer* const> observers, const std::function<bool()>& should_stop);

}  // namespace sitrep
