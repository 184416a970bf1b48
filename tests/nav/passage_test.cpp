#include "nav/passage.hpp"

#include <gtest/gtest.h>

#include "nav/fields.hpp"

namespace sitrep {
namespace {

using namespace fields;

constexpr float soldier = 0.4F;

TEST(Passage, ADoorwayAdmitsOnlyBodiesThatAreNoWider) {
  const Terrain terrain = drawn({"...#...", "...#...", ".......", "...#...", "...#..."});
  const Vec2 from{1.5, 2.5};
  const Vec2 to{5.5, 2.5};
  EXPECT_TRUE(can_walk(terrain, from, to, 0.5));
  EXPECT_EQ(slide(terrain, from, to, 0.5), to);
  EXPECT_FALSE(can_walk(terrain, from, to, 0.52F));
  EXPECT_LT(slide(terrain, from, to, 0.52F).x, 3);
}

TEST(Passage, NothingSlipsBetweenWallsThatTouchAtACorner) {
  const Terrain terrain = drawn({"#.", ".#"});
  EXPECT_FALSE(can_walk(terrain, {0.5, 0.5}, {1.5, 1.5}, 0.1F));
  EXPECT_EQ(slide(terrain, {0.5, 0.5}, {1.5, 1.5}, 0.25), Vec2(0.75, 0.75));
}

TEST(Passage, ABodyKeepsThePartOfItsStepThatRunsAlongAWall) {
  const Terrain terrain = drawn({"######", "......", "......", "......"});
  for (const float radius : {soldier, 0.9F}) {
    const Vec2 end = slide(terrain, {1, 2}, {4, 5}, radius);
    EXPECT_NEAR(end.x, 4, 1e-4);
    EXPECT_NEAR(end.y, 3 - radius, graze);
    EXPECT_TRUE(can_walk(terrain, end, {1, end.y}, radius));
  }
}

TEST(Passage, AnEndlessStepStopsAtTheEdge) {
  EXPECT_EQ(slide(terrain_of(open_field(9, 9)), {4.5, 4.5}, {1e9, 4.5}, 0.5), Vec2(8.5, 4.5));
}

TEST(Passage, CanWalkAgreesWithMeasuringToEveryWall) {
  for (int seed = 0; seed < 10; ++seed) {
    const Terrain terrain = scattered(seed);
    Dice dice(seed);
    for (int trial = 0; trial < 600; ++trial) {
      const Vec2 from = dice.place_on(terrain);
      Vec2 to = from + dice.step(terrain.map().cell * (trial % 3 == 0 ? 80.0F : 6.0F));
      if (trial % 8 < 2) to[trial % 2] = from[trial % 2];
      const float radius = 0.1F + 2 * dice.share() * dice.share();
      const double spare = clearance(terrain, from, to) - radius;
      if (spare > 0 || spare < -2 * graze) {
        ASSERT_EQ(can_walk(terrain, from, to, radius), spare > 0) << "seed " << seed << ", trial " << trial;
      }
    }
  }
}

TEST(Passage, ALongWalkOverOpenGroundStillMeetsOneWall) {
  GroundMap map = open_field(900, 600);
  paint(map, {450, 300}, {451, 301}, wall);
  const Terrain terrain = terrain_of(std::move(map));
  EXPECT_FALSE(can_walk(terrain, {100, 299.7}, {800, 299.7}, soldier));
  EXPECT_TRUE(can_walk(terrain, {100, 299.5}, {800, 299.5}, soldier));
  EXPECT_FALSE(can_walk(terrain, {150, 100}, {750, 500}, soldier));
  EXPECT_TRUE(can_walk(terrain, {150, 100}, {750, 200}, soldier));
}

TEST(Passage, SlowGroundCostsItsShareOfALine) {
  const Terrain terrain = drawn({"..mmmm..", "..mmmm..", "..mmmm..", "..mmmm..", "..mmmm..", "..mmmm.."}, 2);
  EXPECT_NEAR(walking_cost(terrain, {0, 0}, {16, 12}), 10 + 10 / mud_speed, 1e-3);
  EXPECT_NEAR(walking_cost(terrain, {8, 7}, {1, 7}), 3 + 4 / mud_speed, 1e-3);
}

TEST(Passage, ASlidingBodyStaysOutOfWallsAndIsLeftAloneInTheOpen) {
  for (int seed = 0; seed < 20; ++seed) {
    const Terrain terrain = scattered(seed);
    Dice dice(seed);
    const float radius = seed % 2 == 0 ? soldier : 1.1F;
    Vec2 place = nearest_room(terrain, dice.place_on(terrain), radius, 1e4).value_or(Vec2{});
    for (int trial = 0; trial < 150; ++trial) {
      const Vec2 to = place + dice.step(terrain.map().cell * (trial % 3 == 0 ? 8.0F : 0.3F));
      const bool untouched = clearance(terrain, place, to) > radius + graze;
      place = slide(terrain, place, to, radius);
      ASSERT_GE(clearance(terrain, place), radius - graze);
      ASSERT_TRUE(!untouched || place == to);
    }
  }
}

TEST(Passage, NearestRoomIsJustOutsideTheNearestFace) {
  const Terrain terrain = drawn({"........", "..###...", "..###...", "..###...", "........"});
  EXPECT_EQ(nearest_room(terrain, {6, 2}, soldier, 5), Vec2(6, 2));
  EXPECT_EQ(nearest_room(terrain, {4.5, 2.25}, 0.5, 5), Vec2(5.5, 2.25));
  EXPECT_EQ(nearest_room(terrain, {4.5, 2.25}, 1.25, 5), Vec2(6.25, 2.25));
  EXPECT_EQ(nearest_room(terrain, {-2, 2.25}, 0.5, 5), Vec2(0.5, 2.25));
  EXPECT_FALSE(nearest_room(terrain, {3.5, 2.5}, soldier, 1.5));
  EXPECT_FALSE(nearest_room(terrain, {3.5, 2.5}, 2, 100));
}

}  // namespace
}  // namespace sitrep
