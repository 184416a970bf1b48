#include <fmt/core.h>

#include "battle/words.hpp"
#include "study/expect/fact.hpp"
#include "study/run/summary.hpp"

namespace sitrep {
namespace {

void judge_team(const Battle& battle, const Keyed<TeamFactsDef>& team, std::vector<Miss>& misses) {
  const auto judge_count = [&](std::string_view name, const std::optional<Bounds>& bounds, std::int64_t count) {
    if (!bounds || bounds->holds(static_cast<double>(count))) return;
    misses.push_back(
        {bounds->origin, fmt::format("{} for {}: {}", name, team.key.name, bounds->text), std::to_string(count)});
  };
  const TeamState& state = battle.state().teams[team.key.index];
  judge_count("score", team.value.score, score_of(battle, team.key.index));
  judge_count("kills", team.value.kills, state.kills);
  judge_count("deaths", team.value.deaths, state.deaths);
  judge_count("shots", team.value.shots, state.shots);
  judge_count("alive", team.value.alive, state.alive());
  judge_count("spawned", team.value.spawned, state.spawned);
}

class ResultFact : public Fact {
 public:
  explicit ResultFact(const ExpectDef& def) : def_(def) {}

  void judge(const Battle& battle, std::vector<Miss>& misses) const override {
    const auto miss = [&](const Origin& origin, std::string_view key, std::string_view value) {
      misses.push_back({origin, fmt::format("{}: {}", key, value), describe_result(battle)});
    };
    const int side = def_.winner.index == none ? none : battle.theatre().side_of(def_.winner.index);
    if (!def_.winner.name.empty() && battle.state().winner != side) {
      miss(def_.winner.origin, "winner", def_.winner.name);
    }
    if (def_.reason.index != none && def_.reason.index != static_cast<int>(battle.state().ending)) {
      miss(def_.reason.origin, "reason", def_.reason.name);
    }
    if (def_.duration && !def_.duration->holds(battle.seconds())) {
      miss(def_.duration->origin, "duration", def_.duration->text);
    }
    for (const Keyed<TeamFactsDef>& team : def_.teams) judge_team(battle, team, misses);
  }

 private:
  const ExpectDef& def_;
};

}  // namespace

std::unique_ptr<Fact> make_result_fact(const ExpectDef& def) { return std::make_unique<ResultFact>(def); }

}  // namespace sitrep
