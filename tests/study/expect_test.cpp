#include <gmock/gmock.h>

#include "battle/thread_pool.hpp"
#include "formats/messages.hpp"
#include "study/expect/trial.hpp"

namespace sitrep {
namespace {

using testing::HasSubstr;

/// Unit 1 walks 35 m east, which takes ten seconds, far from the rest. Unit 2 kills unit 3 with its first shot.
const std::string mission = R"(format: 1
terrain: { flat: [400, 40] }
teams: { red: {}, blue: {} }
capture_points: { A: { at: [200, 20] } }
weapons: { sniper_rifle: { damage: 100, spread: 0 } }
units:
  - { type: rifleman, team: red, at: [10, 20], script_id: 1, orders: [{ move: [45, 20] }] }
  - { type: sniper, team: red, at: [360, 20], script_id: 2 }
  - { type: rifleman, team: blue, at: [380, 20], script_id: 3, hold_fire: true }
expect:
  - )";
const std::string scored = "set: ['mode={type: domination, score_limit: 5, kill_score: 5}']";

std::optional<Suite> open(const std::string& expectation, Diagnostics& diagnostics) {
  const std::string text = mission + "{ " + expectation + " }";
  return open_suite(FileKind::mission, {.path = "my test.yaml", .files = {{"my test.yaml", text}}}, diagnostics);
}

Verdict judge(const std::string& expectation, Workers* workers = nullptr) {
  Diagnostics diagnostics;
  const std::optional<Suite> suite = open(expectation, diagnostics);
  EXPECT_EQ(diagnostics.error_count(), 0) << testing::PrintToString(messages_of(diagnostics));
  return run_trial(suite.value().trials.at(0), workers, [](int /*done*/) {}).at(0);
}

TEST(Expectations, PassWhenTrue) {
  for (const std::string& expectation : std::vector<std::string>{
           "for: 5s, winner: none, reason: unfinished, duration: 5s",
           scored + ", winner: red, reason: score, duration: before 5s",
           "for: 5s, teams: { red: { kills: 1, alive: 2, shots: at least 1 }, blue: { deaths: 1, spawned: 1 } }",
           "events: { type: spawn, during: 0s, count: 3 }",
           "events: { type: death, team: blue, by_team: red, script_id: 3, by_script_id: 2, during: before 5s }",
           "for: 5s, events: { type: death, by_script_id: 1, count: never }",
           "actors: { script_id: 1, when: 15s, near: [45, 20], within: 1, doing: hold }",
           "actors: { script_id: 1, always: 1s to 8s, doing: move, y: 19 to 21 }",
           "actors: { script_id: 1, sometime: before 15s, x: 29 to 30 }",
           "actors: { team: red, when: 5s, alive: 2, x: more than 200, count: 1 }",
           "actors: { team: blue, type: rifleman, when: 5s, alive: 0 }",
           scored + ", seeds: 3, wins: { red: 100%, blue: 0% }",
           "for: 1s, seeds: 3, holds_in: 0%, winner: blue",
       }) {
    EXPECT_TRUE(judge(expectation).misses.empty()) << expectation;
  }
}

TEST(Expectations, FailWhenFalseAndSayWhatHappened) {
  const std::map<std::string, std::string> failures{
      {"for: 5s, winner: red", "unfinished after 5s"},
      {scored + ", winner: none", "red wins on score"},
      {scored + ", reason: time", "red wins on score"},
      {"for: 5s, duration: at most 4s", "after 5s"},
      {"for: 5s, teams: { blue: { deaths: never } }", "1"},
      {"for: 5s, events: { type: death, team: red }", "none"},
      {"for: 5s, events: { type: death, during: 0s }", "none then, but one at"},
      {"for: 5s, events: { type: spawn, count: at most 2 }", "3, the first at 0s"},
      {"actors: { script_id: 1, when: 0s, near: [45, 20] }", "35.0 m away"},
      {"actors: { script_id: 1, always: 1s to 15s, doing: move }", "doing hold"},
      {"actors: { script_id: 1, sometime: before 5s, x: at least 40 }", "never"},
      {"actors: { script_id: 3, when: 5s, health: at most 100 }", "0 alive"},
      {scored + ", actors: { script_id: 1, when: 1m }", "the run ended at"},
      {scored + ", seeds: 3, wins: { red: 45% to 55% }", "100.0%"},
      {"for: 1s, seeds: 3, wins: { red: at most 50% }", "nobody won"},
      {"for: 1s, seeds: 3, holds_in: at least 50%, winner: blue", "0.0%"},
  };
  for (const auto& [expectation, happened] : failures) {
    const Verdict verdict = judge(expectation);
    ASSERT_FALSE(verdict.misses.empty()) << expectation;
    EXPECT_THAT(verdict.misses[0].happened, HasSubstr(happened));
    EXPECT_EQ(verdict.misses[0].origin.line, 11);
  }
}

TEST(Expectations, GiveTheCommandForTheLowestSeedThatFailed) {
  const auto workers = make_thread_pool(3);
  const Verdict verdict = judge("for: 90, seed: 7, seeds: 9, set: [name=A b], winner: red", workers.get());
  EXPECT_EQ(verdict.command, "sitrep run 'my test.yaml' --seed 7 --for 1m30s --set 'name=A b'");
  EXPECT_EQ(verdict.figures, "held in 0 of 9 seeds");
}

TEST(Expectations, ThatCouldTestNothingAreRefused) {
  const std::map<std::string, std::string> causes{
      {"for: 1s", "this expects nothing"},
      {"winner: red", "never ends"},
      {"for: 1s, winner: rde", R"(did you mean "red"?)"},
      {"for: 1s, teams: { red: {} }", "nothing is said of this team"},
      {"for: 1s, events: { type: deaths, count: never }", R"(did you mean "death"?)"},
      {"for: 1s, events: { type: death, point: A, count: never }", R"(has no "point")"},
      {"for: 1s, events: { type: death, during: after 2s, count: never }", "comes after the run ends"},
      {"for: 1s, actors: { script_id: 9, alive: 0 }", "no unit has the script_id 9"},
      {"for: 1s, actors: { within: 3 }", "needs a place"},
      {"actors: { when: 1s, always: 0s to 1s }", "give only one"},
      {"for: 1s, set: [bots.respwan=1], winner: red", "does not load with these settings"},
  };
  for (const auto& [expectation, cause] : causes) {
    Diagnostics diagnostics;
    EXPECT_FALSE(open(expectation, diagnostics)) << expectation;
    EXPECT_THAT(messages_of(diagnostics), testing::Contains(HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace sitrep
