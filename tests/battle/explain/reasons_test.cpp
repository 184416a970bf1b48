#include "battle/explain/explain.hpp"
#include "battle/recording/recordings.hpp"

namespace sitrep {
namespace {

using namespace battles;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

/// The subject is a rifleman of red at (20, 30.5).
class Reasons : public Recorded {
 protected:
  void stage(const std::string& subject, const std::string& others,
             const std::vector<std::string>& settings = {}) const {
    record(mission_of("format: 1\nterrain: { flat: [200, 60] }\nteams: { red: {}, blue: {} }\n"
                      "classes: { dummy: { health: 100000, speed: 0 } }\n"
                      "units: [{ type: rifleman, team: red, at: [20, 30.5], " +
                          subject + " }, " + others + "]",
                      settings),
           50);
  }

  /// The reason's word, then the sentences.
  [[nodiscard]] std::string account(const std::string& topic, Tick tick) const {
    const Explanation explanation = sound(explain(*open(), ActorSubject{1}, tick));
    std::string text;
    for (const Section& section : explanation.sections) {
      if (section.topic != topic) continue;
      text = section.reason + ":";
      for (const Sentence& sentence : section.sentences) text.append(" ").append(sentence.text);
    }
    return text;
  }

  static constexpr const char* dummy_at_60 = "{ type: dummy, team: blue, at: [60, 30.5] }";
  static constexpr const char* passage =
      "terrain.patches=[{ ground: wall, from: [0, 0], to: [50, 30] }, { ground: wall, from: [0, 31], to: [50, 60] }]";
};

TEST_F(Reasons, ItAimsFiresAndReloads) {
  stage("", dummy_at_60, {"weapons.rifle.magazine=2", "weapons.rifle.reload=60"});
  EXPECT_EQ(account("firing", 4), "aiming: It picked dummy 2 at 0.05s, and is taking aim until 0.4s.");
  EXPECT_EQ(account("firing", 15), "fired: It fired at dummy 2 at 0.45s, and can fire again from 1.4s.");
  EXPECT_EQ(account("firing", 1000), "reloading: It is reloading until 1m1.4s.");
  EXPECT_THAT(account("moving", 100), StartsWith("stands_to_fight: It chose to stand and fight dummy 2"));
}

TEST_F(Reasons, ItTopsUpOnceItsEnemyIsDead) {
  stage("", dummy_at_60,
        {"weapons.rifle={ damage: 40, spread: 0, refire: 1, magazine: 5, reload: 10 }", "classes.dummy.health=100"});
  EXPECT_THAT(account("firing", 53), HasSubstr("dummy 2 (now dead)"));
  EXPECT_THAT(account("firing", 100), StartsWith("no_target: It has no enemy in sight. It is reloading until 1"));
}

TEST_F(Reasons, ItsTargetIsOutOfRange) {
  stage("", dummy_at_60, {"weapons.rifle.range=25"});
  EXPECT_EQ(account("firing", 100), "out_of_range: Its target, dummy 2, is 40 m away, and its weapon reaches 25 m.");
}

TEST_F(Reasons, AWallHidesTheEnemy) {
  stage("", dummy_at_60, {"terrain.patches=[{ ground: wall, from: [40, 0], to: [42, 60] }]"});
  EXPECT_THAT(account("firing", 100), StartsWith("no_target"));
  EXPECT_THAT(account("knew", 100), AllOf(HasSubstr("out to 64 m had 1 enemy"), HasSubstr("A wall hid dummy 2.")));
}

TEST_F(Reasons, AnAllyIsInTheWay) {
  stage("", std::string("{ type: dummy, team: red, at: [30, 30.5] }, ") + dummy_at_60, {passage});
  EXPECT_EQ(account("firing", 100), "ally_in_the_way: An ally, dummy 2, is in its line of fire.");
  EXPECT_THAT(account("moving", 100), StartsWith("sidesteps"));
}

TEST_F(Reasons, ItMayNotOrCannotFire) {
  stage("hold_fire: true", dummy_at_60);
  EXPECT_THAT(account("firing", 900), StartsWith("holds_fire"));
  EXPECT_THAT(account("told", 900), HasSubstr("The mission placed it with no orders (test.yaml:5)."));
  stage("", "", {"units.0.type=dummy"});
  EXPECT_THAT(account("firing", 900), StartsWith("unarmed"));
}

TEST_F(Reasons, ItWalksAndArrives) {
  stage("orders: [{ move: [55, 30.5] }]", "", {"terrain.patches=[{ ground: mud, from: [0, 0], to: [200, 60] }]"});
  EXPECT_THAT(account("moving", 100), AllOf(StartsWith("on_route"), HasSubstr("keep 35% of its speed")));
  EXPECT_THAT(account("moving", 900), StartsWith("at_post"));
}

TEST_F(Reasons, WaterCutsItOff) {
  stage("orders: [{ move: [60, 30.5] }]", "", {"terrain.patches=[{ ground: water, from: [40, 0], to: [44, 60] }]"});
  EXPECT_THAT(account("moving", 400), StartsWith("no_way_nearer: It stopped 20."));
}

TEST_F(Reasons, ABodyBlocksThePassage) {
  stage("orders: [{ move: [90, 30.5] }]", "{ type: dummy, team: red, at: [25, 30.5] }", {passage});
  std::string accounts;
  for (Tick tick = 100; tick < 200; tick += 5) accounts += account("moving", tick);
  EXPECT_THAT(accounts, AllOf(HasSubstr("stalled:"), HasSubstr("Others are in its way")));
}

}  // namespace
}  // namespace sitrep
