#include "battle/explain/explain.hpp"

#include "battle/explain/ranking.hpp"
#include "battle/recording/recordings.hpp"

namespace sitrep {
namespace {

using namespace battles;
using testing::HasSubstr;

const ExplainedDecision& decision_of(const Explanation& explanation, const std::string& what) {
  return explanation.decisions.at(std::ranges::find(explanation.decisions, what, &ExplainedDecision::what) -
                                  explanation.decisions.begin());
}

float term_of(const ExplainedDecision& decision, const std::string& name) {
  const std::vector<NamedTerm>& terms = decision.options.front().terms;
  return terms.at(std::ranges::find(terms, name, &NamedTerm::name) - terms.begin()).value;
}

class Explanations : public Recorded {
 protected:
  [[nodiscard]] Explanation why(const Subject& subject, Tick tick, const std::string& name = "a.sitrep") const {
    return sound(explain(*open(name), subject, tick));
  }

  /// Asks about every living actor at ticks `stride` apart.
  void check_everyone(Tick stride) const {
    const auto recording = open();
    for (Tick tick = 0; tick <= sound(recording->info()).last; tick += stride) {
      for (const Battle battle = sound(recording->battle_at(tick));
           const ActorId id : battle.state().actors.bodies.id) {
        SCOPED_TRACE(testing::Message() << "actor " << id.serial << " at tick " << tick);
        check(sound(explain(*recording, ActorSubject{id.serial}, tick)));
      }
    }
  }

  static void check(const Explanation& explanation) {
    EXPECT_TRUE(explanation.is_verified);
    EXPECT_FALSE(decision_of(explanation, "task").options.empty());
    for (const ExplainedDecision& decision : explanation.decisions) {
      EXPECT_EQ(decision.chosen, decision.options.front().name);
      if (decision.what != "assignment") {
        EXPECT_NEAR(decision.seconds, explanation.seconds, 2) << decision.what;
      }
      for (const ExplainedOption& option : decision.options) {
        float sum = 0;
        for (const NamedTerm& term : option.terms) sum += term.value;
        EXPECT_EQ(sum, option.score);
      }
    }
  }
};

TEST_F(Explanations, EveryLivingActorHasFreshDecisionsWhoseTermsAddUp) {
  record(mission_of(town(8)), 40);
  check_everyone(43);
}

TEST_F(Explanations, SoHasEveryoneInBerlin) {
  const auto mission = shared_mission("berlin-40.yaml");
  if (!mission) GTEST_SKIP() << "SITREP_SHARED is not set";
  record(mission, 600);
  check_everyone(2400);
}

TEST_F(Explanations, AWeightInTheDataIsATerm) {
  for (const float weight : {13.0F, 77.0F}) {
    record(mission_of(town(6), {"commanders.default.neutral=" + std::to_string(weight), "mode.capture_time=1000"}), 8);
    EXPECT_EQ(term_of(decision_of(why(ActorSubject{1}, 100), "task"), "neutral"), weight);
    EXPECT_EQ(term_of(decision_of(why(SquadSubject{"blue", 1}, 100), "assignment"), "neutral"), weight);
  }
}

TEST_F(Explanations, ABranchHasTheOldWeightsBeforeItAndTheNewOnesAfter) {
  record(mission_of(town(6), {"commanders.default.neutral=50", "mode.capture_time=1000"}), 8);
  Diagnostics diagnostics;
  Branch made = branch(*open(), {.tick = 101, .settings = {"commanders.default.neutral=77"}}, path_of("b.sitrep"), {},
                       diagnostics)
                    .value();
  play(made.battle, *made.recorder, 5);
  sound(made.recorder->finish(made.battle));
  for (const auto& [tick, weight] : {std::pair(99, 50), std::pair(101, 50), std::pair(145, 77)}) {
    const Explanation explanation = why(SquadSubject{"red", 1}, tick, "b.sitrep");
    EXPECT_TRUE(explanation.is_verified) << tick;
    EXPECT_EQ(term_of(decision_of(explanation, "task"), "neutral"), weight) << tick;
  }
}

TEST_F(Explanations, ATaskIsPutDownToTheCommanderWhoGaveIt) {
  record(mission_of(town(6), {"mode.capture_time=1000"}), 8);
  Diagnostics diagnostics;
  Branch made =
      branch(*open(),
             {.tick = 101,
              .settings = {"commanders.twin={}", "teams.red.bots.commander=twin", "classes.rifleman.health=10"}},
             path_of("b.sitrep"), {}, diagnostics)
          .value();
  const Bodies& bodies = made.battle.state().actors.bodies;
  for (int row = 0; row < std::ssize(bodies.id); ++row)
    EXPECT_LE(bodies.health[row], made.battle.theatre().type(bodies.type[row]).health);
  play(made.battle, *made.recorder, 1);
  sound(made.recorder->finish(made.battle));
  EXPECT_THAT(to_text(why(SquadSubject{"red", 1}, 110, "b.sitrep")), HasSubstr("The commander (default) sent"));
}

TEST_F(Explanations, OneWhoHasJustAppearedGivesItsFirstDecisions) {
  record(mission_of(town(6)), 1);
  const Explanation explanation = why(ActorSubject{1}, 1);
  EXPECT_THAT(decision_of(explanation, "tactic").heading, HasSubstr("just after this moment"));
  EXPECT_EQ(decision_of(explanation, "task").options.size(), 3);
}

TEST_F(Explanations, OneWhoWaitsForItsSquadIsNotSaidToHaveAnOrder) {
  record(mission_of(town(12), {"bots.respawn=6s"}), 60);
  const auto recording = open();
  int waiting = 0;
  for (const Event& spawn : sound(recording->events(100, 1100, std::array{EventType::spawn}, 20))) {
    const Result<Explanation> explanation = explain(*recording, ActorSubject{spawn.actor.serial}, spawn.tick + 2);
    if (!explanation || explanation->sections.front().reason != "regroups") continue;
    const std::string text = to_text(*explanation);
    if (text.find("It is to wait where it appeared") == std::string::npos) continue;
    ++waiting;
    EXPECT_THAT(text, testing::Not(HasSubstr("Its order is")));
  }
  EXPECT_GT(waiting, 0);
}

TEST_F(Explanations, AReRunThatPartsFromTheHashesSaysSo) {
  record(mission_of(town(6)), 14);
  // To the recording, other rules look just like another version's.
  alter("INSERT INTO settings VALUES (0, 'classes.rifleman.speed=3')");
  const Explanation explanation = why(ActorSubject{1}, 60);
  EXPECT_FALSE(explanation.is_verified);
  EXPECT_THAT(
      to_text(explanation),
      HasSubstr("no longer reproduces the recording: its re-run parts from the recorded hashes between 0s and "));
  EXPECT_THAT(fault_of(open()->battle_at(60)), HasSubstr("no longer reproduces"));
  EXPECT_EQ(sound(open()->snapshot_at(60)).actors.size(), 12);
}

TEST_F(Explanations, AnOrderFromTheHostIsPutDownToIt) {
  Battle battle(mission_of(town(6)), 1);
  const auto recorder = sound(Recorder::start(path_of("a.sitrep"), battle));
  play(battle, *recorder, 1.95);
  const ActorId actor = battle.state().actors.bodies.id[0];
  const std::array<Command, 1> order{GiveOrder{actor, {.place = {10.1F, 20.2F}}}};
  battle.step(order);
  recorder->record(battle, order);
  sound(recorder->flush(battle));
  EXPECT_THAT(to_text(why(ActorSubject{actor.serial}, 40)),
              HasSubstr("The host game gave it an order at 2s.\n  Its order is to move to (10, 20)"));
}

TEST(Ranking, ALoserIsToldWhereItFellFarthestBehind) {
  const auto verdicts = [](std::vector<ScoredOption> options) {
    std::vector<std::string> texts;
    for (const ExplainedOption& option : rank_options({.options = std::move(options)})) texts.push_back(option.verdict);
    return texts;
  };
  EXPECT_THAT(verdicts({{"far", 3, {{"held", 12}, {"travel", -9}}},
                        {"near", 11, {{"neutral", 13}, {"travel", -2}}},
                        {"ours", 2, {{"quiet", 3}, {"travel", -1}}},
                        {"idle", -2, {{"travel", -2}}}}),
              testing::ElementsAre("Won by 8.", R"(Lost by 8, mostly on "travel" (-9 against -2).)",
                                   R"(Lost by 9, mostly to the winner's "neutral" (+13).)",
                                   R"(Lost by 13, mostly to the winner's "neutral" (+13).)"));
  EXPECT_EQ(
      verdicts({{"a", 0, {{"travel", -1}, {"crowding", 1}}}, {"b", -1, {{"travel", -6}, {"crowding", 5}}}}).back(),
      R"(Lost by 1, mostly on "travel" (-6 against -1), though other terms made up most of that.)");
  EXPECT_EQ(verdicts({{"a", 0, {}}, {"b", -1, {{"far", -2}, {"masked", 1}}}}).back(),
            R"(Lost by 1, mostly on "far" (-2).)");
  EXPECT_THAT(verdicts({{"first", 1, {}}, {"second", 1, {}}}).back(), HasSubstr("Lost a tie"));
}

}  // namespace
}  // namespace sitrep
