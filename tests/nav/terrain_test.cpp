#include "nav/terrain.hpp"

#include <gtest/gtest.h>

#include "nav/fields.hpp"

namespace sitrep {
namespace {

using namespace fields;

TEST(Terrain, GivesTheSpeedOfTheGroundUnderfoot) {
  const Terrain terrain = drawn({"m.", ".."}, 2);
  EXPECT_EQ(terrain.size(), Vec2(4, 4));
  EXPECT_EQ(terrain.speed_at({1, 3}), mud_speed);
  EXPECT_EQ(terrain.speed_at({1, 1}), 1);
  EXPECT_FALSE(terrain.is_uniform());
  EXPECT_TRUE(drawn({"#~."}).is_uniform());
}

TEST(Terrain, NothingFitsOffTheMapOrOnWater) {
  const Terrain terrain = drawn({".~"});
  EXPECT_TRUE(terrain.fits({0.5, 0.5}, 0.5));
  EXPECT_FALSE(terrain.fits({1.5, 0.5}, 0.1F));
  EXPECT_FALSE(terrain.fits({0.5, 0.2}, 0.4F));
  EXPECT_FALSE(terrain.fits({-1e30F, 0.5}, 0.4F));
  EXPECT_FALSE(terrain.fits({NAN, 0.5}, 0.4F));
}

TEST(Terrain, RoomErrsLowButNotByMuch) {
  for (int seed = 0; seed < 10; ++seed) {
    const Terrain terrain = scattered(seed);
    const double cell = terrain.map().cell;
    Dice dice(seed);
    for (int trial = 0; trial < 200; ++trial) {
      const Vec2 place = dice.place_on(terrain);
      const double room = clearance(terrain, place);
      ASSERT_LE(terrain.room_at(place), room + 1e-3 * cell);
      ASSERT_GE(terrain.room_at(place), room / std::sqrt(2) - 1.001 * cell);
    }
  }
}

TEST(Terrain, ABodyFitsWhereNoWallIsWithinItsRadius) {
  for (int seed = 0; seed < 10; ++seed) {
    const Terrain terrain = scattered(seed);
    Dice dice(seed);
    for (int trial = 0; trial < 200; ++trial) {
      const Vec2 place = dice.place_on(terrain);
      const float radius = 0.1F + 4 * dice.share();
      const double spare = clearance(terrain, place) - radius;
      if (spare > 0 || spare < -graze) {
        ASSERT_EQ(terrain.fits(place, radius), spare > 0);
      }
    }
  }
}

TEST(BitRows, TransposingExchangesRowsAndColumnsAndKeepsTheBorder) {
  const Terrain terrain = scattered(6);
  const BitGrid& grid = terrain.unwalkable();
  for (int row = -1; row <= 70; ++row) {
    for (int column = -1; column <= 131; ++column) {
      const bool off_map = row < 0 || row == 70 || column < 0 || column == 131;
      const bool blocked = off_map || terrain.map().cells[row * 131 + column] == wall;
      ASSERT_EQ(grid.rows.at(column, row), blocked);
      ASSERT_EQ(grid.columns.at(row, column), blocked);
    }
  }
}

}  // namespace
}  // namespace sitrep
