#include <fmt/core.h>
#include <gtest/gtest.h>

#include "battle/battles.hpp"
#include "battle/words.hpp"

namespace sitrep {
namespace {

using namespace battles;

constexpr const char* field = "format: 1\nteams: { red: {}, blue: {} }\n";

std::string unit(std::string_view team, Vec2 at, std::string_view more) {
  return fmt::format("  - {{ type: rifleman, team: {}, at: [{}, {}], {} }}\n", team, at.x, at.y, more);
}

std::string walker(Vec2 from, Vec2 to) {
  return unit("red", from, fmt::format("orders: [{{ move: [{}, {}] }}]", to.x, to.y));
}

/// The `index`th place in a block ten deep, at 1.5 m intervals.
Vec2 in_block(Vec2 corner, int index) { return corner + 1.5F * Vec2(index / 10, index % 10); }

/// How many bodies have another's centre within `gap` of their own.
int nearer_than(float gap, const Bodies& bodies) {
  int count = 0;
  for (int a = 0; a < std::ssize(bodies.id); ++a) {
    int within = 0;
    for (int b = 0; b < std::ssize(bodies.id); ++b) within += glm::distance(bodies.place(a), bodies.place(b)) < gap;
    count += within > 1;
  }
  return count;
}

int still_moving(const Battle& battle) {
  int moving = 0;
  for (int row = 0; row < battle.state().actors.count(); ++row) moving += doing_of(battle.state(), row) == Doing::move;
  return moving;
}

Battle at_a_doorway(int width, int from_west, int from_east) {
  std::string text = field + fmt::format(R"(terrain:
  flat: [80, 40]
  patches: [{{ ground: wall, from: [39, 0], to: [41, 19] }}, {{ ground: wall, from: [39, {}], to: [41, 40] }}]
units:
)",
                                         19 + width);
  for (int i = 0; i < from_west; ++i) text += walker(in_block({15, 12}, i), in_block({60, 12}, i));
  for (int i = 0; i < from_east; ++i) text += walker(in_block({50, 12}, i), in_block({5, 12}, i));
  return {mission_of(text), 1};
}

void expect_all_arrive(Battle battle, int seconds) {
  int overlaps = 0;
  for (int second = 0; second < seconds; ++second) {
    run_for(battle, 1);
    overlaps += nearer_than(0.4F, battle.state().actors.bodies);
  }
  EXPECT_EQ(still_moving(battle), 0);
  EXPECT_LE(overlaps, 0.003 * seconds * battle.state().actors.count());
  const Bodies& bodies = battle.state().actors.bodies;
  for (int row = 0; row < std::ssize(bodies.id); ++row) {
    const Vec2 goal = battle.theatre().mission().units[bodies.id[row].serial - 1].orders.front().move;
    EXPECT_LT(glm::distance(bodies.place(row), goal), 3);
  }
}

TEST(Crowd, SomeWhoAreJammedAtACrackGoRoundByTheGate) {
  std::string text = field + std::string(R"(terrain:
  flat: [80, 70]
  patches: [{ ground: wall, from: [39, 0], to: [41, 19] }, { ground: wall, from: [39, 20], to: [41, 60] }]
units:
)");
  for (int i = 0; i < 150; ++i) text += walker(in_block({10, 12}, i), in_block({55, 12}, i));
  Battle battle(mission_of(text), 1);
  run_for(battle, 30);
  const Bodies& bodies = battle.state().actors.bodies;
  EXPECT_GT(std::ranges::count_if(bodies.y, [](float y) { return y > 40; }), 10);
  expect_all_arrive(std::move(battle), 60);
}

TEST(Crowd, AHundredFileThroughADoorwayOneMetreWide) { expect_all_arrive(at_a_doorway(1, 100, 0), 90); }

TEST(Crowd, FiftyEachWayShareADoorwayTwoMetresWide) { expect_all_arrive(at_a_doorway(2, 50, 50), 90); }

TEST(Crowd, TwoWhoMeetHeadOnPassOnTheRightWithoutTouching) {
  Battle battle(mission_of(field + ("terrain: { flat: [40, 20] }\nunits:\n" + walker({5, 10}, {35, 10}) +
                                    walker({35, 10}, {5, 10}))),
                1);
  const Bodies& bodies = battle.state().actors.bodies;
  while (bodies.x[0] < bodies.x[1] && battle.seconds() < 6) battle.step();
  EXPECT_LT(battle.seconds(), 4.8);
  EXPECT_GT(bodies.y[1] - bodies.y[0], 0.7);
}

TEST(Crowd, ThoseSentToOnePlaceStopShortOfItWithoutPilingUp) {
  std::string text = field + std::string("terrain: { flat: [140, 80] }\nunits:\n");
  for (int i = 0; i < 400; ++i) text += walker(in_block({5, 30}, i), {100, 40});
  Battle battle(mission_of(text), 1);
  run_for(battle, 60);
  EXPECT_LE(still_moving(battle), 8);
  EXPECT_EQ(nearer_than(0.6F, battle.state().actors.bodies), 0);
}

TEST(Crowd, ThosePlacedOnOneSpotSpreadOutAndSettle) {
  std::string text = field + std::string("terrain: { flat: [60, 60] }\nunits:\n");
  for (int i = 0; i < 200; ++i) text += unit("red", {30, 30}, "");
  Battle battle(mission_of(text), 1);
  run_for(battle, 30);
  EXPECT_LE(still_moving(battle), 4);
  EXPECT_EQ(nearer_than(0.6F, battle.state().actors.bodies), 0);
}

TEST(Senses, AFarEnemyInTheOpenIsShotWithinTwoSecondsThoughHundredsHideNearer) {
  std::string text =
      field + std::string("terrain: { flat: [100, 60], patches: [{ ground: wall, from: [14, 8], to: [15, 60] }] }\n");
  text += "units:\n" + unit("red", {10, 30}, "") + unit("blue", {10, 2}, "hold_fire: true");
  for (int i = 0; i < 300; ++i) text += unit("blue", in_block({17, 22}, i), "hold_fire: true");
  Battle battle(mission_of(text), 1);
  const ActorId in_the_open = battle.events()[1].actor;
  while (battle.triggers().empty() && battle.seconds() < 2) battle.step();
  ASSERT_EQ(battle.triggers().size(), 1);
  EXPECT_EQ(battle.triggers().front().target, in_the_open);
}

}  // namespace
}  // namespace sitrep
