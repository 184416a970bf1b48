#include "nav/sight.hpp"

#include <gtest/gtest.h>

#include "nav/fields.hpp"

namespace sitrep {
namespace {

using namespace fields;

Vec3 eye(Vec2 place) { return {place, 1.5}; }

/// The share of a line before the first wall, with every wall grown by `margin` metres; 2 if there is none.
double share_before_wall(const Terrain& terrain, Vec2 from, Vec2 to, double margin) {
  double least = 2;
  for_each_wall(terrain.map(), [&](Exact low, Exact high) {
    least = std::min(least, share_before_box(from, to, low - margin, high + margin));
  });
  return least;
}

TEST(Sight, CrossesWaterButNotWalls) {
  const Terrain terrain = drawn({".~.#."});
  EXPECT_TRUE(look(terrain, eye({0.5, 0.5}), eye({2.5, 0.5})).clear);
  EXPECT_FALSE(look(terrain, eye({0.5, 0.5}), eye({4.5, 0.5})).clear);
}

TEST(Sight, DoesNotSlipBetweenWallsThatTouchAtACorner) {
  EXPECT_FALSE(look(drawn({"#.", ".#"}), eye({0.5, 0.5}), eye({1.5, 1.5})).clear);
  EXPECT_FALSE(look(drawn({".#", "#."}), eye({0.5, 1.5}), eye({1.5, 0.5})).clear);
}

TEST(Sight, ReportsTheBarsOfTheFirstWall) {
  const Terrain terrain = drawn({"..#....", "..##.#.", "..#....", "......."}, 2);
  const WallCross cross = look(terrain, eye({1, 5}), eye({13, 5})).wall;
  EXPECT_EQ(cross.centre, Vec2(5, 5));
  EXPECT_NEAR(cross.west, 4, 0.1);
  EXPECT_NEAR(cross.east, 8, 0.1);
  EXPECT_NEAR(cross.south, 2, 0.1);
  EXPECT_GE(cross.north, 7.9);
  EXPECT_EQ(look(terrain, eye({13, 5}), eye({1, 5})).wall.centre, Vec2(11, 5));
}

TEST(Sight, IsTheSameFromEitherEndEvenAlongTheEdgesOfCells) {
  for (int seed = 0; seed < 10; ++seed) {
    const Terrain terrain = scattered(seed);
    const float half = terrain.map().cell / 2;
    Dice dice(seed);
    for (int trial = 0; trial < 5000; ++trial) {
      const Vec2 from = glm::floor(dice.place_on(terrain) / half) * half;
      const Vec2 to = glm::clamp(from + glm::floor(dice.step(20)) * half, Vec2(0), terrain.size());
      ASSERT_EQ(look(terrain, eye(from), eye(to)).clear, look(terrain, eye(to), eye(from)).clear);
    }
  }
}

TEST(Sight, AgreesWithTestingEveryWall) {
  for (int seed = 0; seed < 10; ++seed) {
    const Terrain terrain = scattered(seed);
    const double margin = 0.002 * terrain.map().cell;
    Dice dice(seed);
    for (int trial = 0; trial < 200; ++trial) {
      const Vec2 from = dice.place_on(terrain);
      Vec2 to = dice.place_on(terrain);
      if (trial % 8 < 2) to[trial % 2] = from[trial % 2];
      const double earliest = share_before_wall(terrain, from, to, margin);
      const double latest = share_before_wall(terrain, from, to, -margin);
      const bool clear = look(terrain, eye(from), eye(to)).clear;
      ASSERT_TRUE(clear ? latest > 1 : earliest <= 1);
      const float flown = free_flight(terrain, eye(from), eye(to));
      ASSERT_GE(flown, std::min(earliest, 1.0));
      ASSERT_LE(flown, std::min(latest, 1.0));
    }
  }
}

TEST(Sight, AShotStopsAtTheEdgeOfTheMap) {
  const Terrain terrain = terrain_of(open_field(10, 10));
  EXPECT_FLOAT_EQ(free_flight(terrain, eye({5, 5}), eye({25, 5})), 0.25);
  EXPECT_FLOAT_EQ(free_flight(terrain, eye({5, 2}), eye({6, -6})), 0.25);
  EXPECT_EQ(free_flight(terrain, eye({5, 5}), eye({5, 5})), 1);
}

}  // namespace
}  // namespace sitrep
