#pragma once

#include <memory>
#include <optional>

#include "battle/battle.hpp"

namespace sitrep {

/// A fact that did not hold.
struct Miss {
  Origin origin;
  std::string expected;
  std::string happened;
};

/// Judges part of an expectation over one battle. Its def must have been through `resolve_expectation`.
class Fact {
 public:
  virtual ~Fact() = default;

  /// Before the first tick, and after each.
  virtual void observe(const Battle& /*battle*/) {}
  /// Once the run has ended.
  virtual void judge(const Battle& battle, std::vector<Miss>& misses) const = 0;
};

/// The winner, the reason, the duration and the teams' counts.
std::unique_ptr<Fact> make_result_fact(const ExpectDef& def);
std::unique_ptr<Fact> make_event_fact(const EventFactsDef& def);
std::unique_ptr<Fact> make_actor_fact(const ActorFactsDef& def);

}  // namespace sitrep
