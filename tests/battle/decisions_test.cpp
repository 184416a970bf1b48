#include <gmock/gmock.h>

#include <map>

#include "battle/battles.hpp"

namespace sitrep {
namespace {

using namespace battles;

/// The last decision of each kind that the first actor to appear made in 20 s.
std::map<std::string_view, Decision> decisions_in(Battle& battle) {
  battle.step();
  battle.watch(battle.events().front().actor);
  std::map<std::string_view, Decision> last;
  while (battle.seconds() < 20) {
    battle.step();
    for (const Decision& decision : battle.decisions()) {
      if (!decision.options.empty()) last[decision.what] = decision;
    }
  }
  return last;
}

TEST(Decisions, EachHasItsOptionsWhoseTermsAddUpAndTheBestWins) {
  Battle battle(mission_of(town(30)), 1);
  const auto decisions = decisions_in(battle);
  ASSERT_THAT(decisions, testing::IsSupersetOf({testing::Key("tactic"), testing::Key("target"), testing::Key("task")}));
  for (const auto& [what, decision] : decisions) {
    for (const ScoredOption& option : decision.options) {
      float sum = 0;
      for (const Term& term : option.terms) sum += term.value;
      EXPECT_EQ(sum, option.score) << what;
    }
    EXPECT_EQ(decision.chosen, std::ranges::max(decision.options, {}, &ScoredOption::score).name) << what;
  }
}

TEST(Decisions, AWeightInTheDataIsATerm) {
  Battle battle(mission_of(town(6), {"commanders.default.neutral=77", "mode.capture_time=1000"}), 1);
  const Term term = decisions_in(battle).at("task").options.front().terms.front();
  EXPECT_STREQ(term.name, "neutral");
  EXPECT_EQ(term.value, 77);
}

TEST(Decisions, WatchingChangesNothing) {
  const auto mission = mission_of(town(30));
  Battle watched(mission, 1);
  Battle unwatched(mission, 1);
  decisions_in(watched);
  run_for(unwatched, 20);
  EXPECT_EQ(watched.hash(), unwatched.hash());
  EXPECT_TRUE(unwatched.decisions().empty());
}

}  // namespace
}  // namespace sitrep
