#include <fmt/format.h>

#include "battle/words.hpp"
#include "formats/text/numbers.hpp"
#include "study/expect/fact.hpp"

namespace sitrep {
namespace {

constexpr float default_within = 2;

/// The actors that a def chooses, at one moment.
struct Census {
  double seconds = 0;
  int alive = 0;
  int meeting = 0;
  std::string example;  ///< One that goes against the fact.
};

bool allows(const std::optional<Bounds>& bounds, double value) { return !bounds || bounds->holds(value); }

bool is_chosen(const ActorFactsDef& def, const Bodies& bodies, int row) {
  return (!def.script_id || def.script_id == bodies.script_id[row]) &&
         (def.team.index == none || def.team.index == bodies.team[row]) &&
         (def.type.index == none || def.type.index == bodies.type[row]);
}

bool meets_conditions(const ActorFactsDef& def, const BattleState& state, int row) {
  const Bodies& bodies = state.actors.bodies;
  return allows(def.health, bodies.health[row]) && allows(def.x, bodies.x[row]) && allows(def.y, bodies.y[row]) &&
         (def.doing.index == none || def.doing.index == static_cast<int>(doing_of(state, row))) &&
         (!def.near || glm::distance(*def.near, bodies.place(row)) <= def.within.value_or(default_within));
}

std::string describe_actor(const ActorFactsDef& def, const BattleState& state, int row) {
  const Bodies& bodies = state.actors.bodies;
  const std::string distance =
      def.near ? fmt::format(", {:.1f} m away", glm::distance(*def.near, bodies.place(row))) : "";
  return fmt::format("actor {} was at [{:.1f}, {:.1f}]{}, with health {:g}, doing {}", bodies.id[row].serial,
                     bodies.x[row], bodies.y[row], distance, bodies.health[row],
                     names_of(Doing{})[static_cast<std::size_t>(doing_of(state, row))]);
}

Census take_census(const ActorFactsDef& def, const Battle& battle) {
  const BattleState& state = battle.state();
  Census census{battle.seconds()};
  int meeting_row = none;
  int failing_row = none;
  for (int row = 0; row < state.actors.count(); ++row) {
    if (!is_chosen(def, state.actors.bodies, row)) continue;
    const bool meets = meets_conditions(def, state, row);
    ++census.alive;
    census.meeting += meets ? 1 : 0;
    (meets ? meeting_row : failing_row) = row;
  }
  const bool has_too_many = def.count && census.meeting > def.count->most;
  const int example = has_too_many || failing_row == none ? meeting_row : failing_row;
  if (example != none) census.example = describe_actor(def, state, example);
  return census;
}

std::vector<std::string> conditions_of(const ActorFactsDef& def) {
  std::vector<std::string> conditions;
  if (def.health) conditions.push_back("with health " + def.health->text);
  if (def.doing.index != none) conditions.push_back("doing " + def.doing.name);
  if (def.near) {
    conditions.push_back(
        fmt::format("within {} m of [{}, {}]", def.within.value_or(default_within), def.near->x, def.near->y));
  }
  if (def.x) conditions.push_back("with x " + def.x->text);
  if (def.y) conditions.push_back("with y " + def.y->text);
  return conditions;
}

std::string describe(const ActorFactsDef& def) {
  std::string text = def.type.index == none ? "actors" : def.type.name + " actors";
  if (def.team.index != none) text += " of " + def.team.name;
  if (def.script_id) text += fmt::format(" with script_id {}", *def.script_id);
  if (def.when) text += " at " + format_time(def.when->seconds);
  if (def.always) text += fmt::format(" at every tick ({})", def.always->text);
  if (def.sometime) text += fmt::format(" at some tick ({})", def.sometime->text);

  const std::vector<std::string> conditions = conditions_of(def);
  std::vector<std::string> claims;
  if (def.alive) claims.push_back(def.alive->text + " alive");
  if (!conditions.empty()) {
    claims.push_back(fmt::format("{} {}", def.count ? def.count->text : "all", fmt::join(conditions, " and ")));
  } else if (def.count || !def.alive) {
    claims.push_back((def.count ? def.count->text : "at least 1") + " alive");
  }
  return fmt::format("{}: {}", text, fmt::join(claims, ", "));
}

class ActorFact : public Fact {
 public:
  explicit ActorFact(const ActorFactsDef& def) : def_(def), has_conditions_(!conditions_of(def).empty()) {}

  void observe(const Battle& battle) override {
    if (is_settled_ || !is_its_time(battle)) return;
    latest_ = take_census(def_, battle);
    is_settled_ = holds(*latest_) == def_.sometime.has_value();
  }

  void judge(const Battle& battle, std::vector<Miss>& misses) const override {
    const std::optional<Census> census =
        def_.when || def_.always || def_.sometime ? latest_ : take_census(def_, battle);
    if (census && holds(*census)) return;
    misses.push_back({def_.origin, describe(def_),
                      census ? describe_census(*census)
                             : "no tick fell in that time; the run ended at " + format_time(battle.seconds())});
  }

 private:
  [[nodiscard]] bool is_its_time(const Battle& battle) const {
    if (def_.when) return battle.state().tick == battle.theatre().ticks(def_.when->seconds);
    const std::optional<TimeBounds>& window = def_.always ? def_.always : def_.sometime;
    return window && window->holds(battle.seconds());
  }

  [[nodiscard]] bool holds(const Census& census) const {
    if (!allows(def_.alive, census.alive)) return false;
    if (def_.count) return def_.count->holds(census.meeting);
    return (def_.alive && !has_conditions_) || (census.alive > 0 && census.meeting == census.alive);
  }

  [[nodiscard]] std::string describe_census(const Census& census) const {
    std::string text =
        fmt::format("{}at {}, {} alive", def_.sometime ? "never; " : "", format_time(census.seconds), census.alive);
    if (has_conditions_ && census.alive > 0) text += fmt::format(" and {} like that", census.meeting);
    return census.example.empty() ? text : fmt::format("{}; {}", text, census.example);
  }

  const ActorFactsDef& def_;
  bool has_conditions_;
  std::optional<Census> latest_;
  bool is_settled_ = false;  ///< No later tick can change the verdict.
};

}  // namespace

std::unique_ptr<Fact> make_actor_fact(const ActorFactsDef& def) { return std::make_unique<ActorFact>(def); }

}  // namespace sitrep
