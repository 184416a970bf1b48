#include <fmt/core.h>

#include <unordered_set>

#include "formats/text/numbers.hpp"
#include "study/expect/fact.hpp"

namespace sitrep {
namespace {

bool allows(const Reference& filter, int index) { return filter.index == none || filter.index == index; }

std::string describe(const EventFactsDef& def) {
  std::string text = def.type.name + " events";
  if (def.team.index != none) text += " of " + def.team.name;
  if (def.script_id) text += fmt::format(" of script_id {}", *def.script_id);
  if (def.by_team.index != none) text += " by " + def.by_team.name;
  if (def.by_script_id) text += fmt::format(" by script_id {}", *def.by_script_id);
  if (def.point.index != none) text += " at " + def.point.name;
  if (def.during) text += fmt::format(" ({})", def.during->text);
  return text;
}

class EventFact : public Fact {
 public:
  explicit EventFact(const EventFactsDef& def) : def_(def) {}

  void observe(const Battle& battle) override {
    for (const Event& event : battle.events()) {
      if (event.type == EventType::spawn && event.script_id == def_.by_script_id) culprits_.insert(event.actor.serial);
      const double seconds = battle.theatre().seconds(event.tick);
      if (!matches(event)) continue;
      if (def_.during && !def_.during->holds(seconds)) {
        if (!first_outside_) first_outside_ = seconds;
      } else if (++count_ == 1) {
        first_ = seconds;
      }
    }
  }

  void judge(const Battle& /*battle*/, std::vector<Miss>& misses) const override {
    const Bounds wanted = def_.count.value_or(Bounds{.least = 1, .text = "at least 1", .origin = def_.origin});
    if (wanted.holds(static_cast<double>(count_))) return;
    std::string happened = count_ == 0 ? "none" : fmt::format("{}, the first at {}", count_, format_time(first_));
    if (count_ == 0 && first_outside_) happened += fmt::format(" then, but one at {}", format_time(*first_outside_));
    misses.push_back({wanted.origin, fmt::format("{}: {}", describe(def_), wanted.text), happened});
  }

 private:
  [[nodiscard]] bool matches(const Event& event) const {
    return static_cast<int>(event.type) == def_.type.index && allows(def_.team, event.team) &&
           allows(def_.by_team, event.by_team) && allows(def_.point, event.point) &&
           (!def_.script_id || def_.script_id == event.script_id) &&
           (!def_.by_script_id || culprits_.contains(event.by.serial));
  }

  const EventFactsDef& def_;
  std::unordered_set<std::uint32_t> culprits_;  ///< Those with `by_script_id`, whose shots may outlive them.
  std::int64_t count_ = 0;
  double first_ = 0;
  std::optional<double> first_outside_;
};

}  // namespace

std::unique_ptr<Fact> make_event_fact(const EventFactsDef& def) { return std::make_unique<EventFact>(def); }

}  // namespace sitrep
