#include <gtest/gtest.h>

#include "nav/fields.hpp"
#include "nav/flood.hpp"
#include "nav/router.hpp"

namespace sitrep {
namespace {

using namespace fields;

constexpr float soldier = 0.4F;

/// Paints a bar at any angle, whose sides are the staircases that real maps have.
void paint_slanting_bar(GroundMap& map, Dice& dice, Ground ground) {
  const Vec2 from = Vec2{dice.share(), dice.share()} * Vec2(map.width, map.height);
  const Vec2 to = from + dice.step(25);
  const float half_width = 0.5F + 3 * dice.share();
  for (int index = 0; index < map.width * map.height; ++index) {
    const Exact centre = Exact(index % map.width, index / map.width) + 0.5;
    if (distance_to_line(centre, from, to) < half_width) map.cells[index] = ground;
  }
}

/// Blocks, specks or slanting bars, as the seed says.
GroundMap rough_country(int seed, int width, int height) {
  GroundMap map = open_field(width, height);
  Dice dice(seed);
  const int area = width * height;
  if (seed % 3 == 0) dice.scatter(map, wall, area / 70, 7);
  if (seed % 3 == 1) dice.scatter(map, wall, area / (3 + seed % 40), 1);
  for (int bar = 0; seed % 3 == 2 && bar < area / 300; ++bar) paint_slanting_bar(map, dice, wall);
  return map;
}

float cost_of(const Terrain& terrain, const std::vector<Vec2>& points) {
  float cost = 0;
  for (std::size_t leg = 1; leg < points.size(); ++leg) cost += walking_cost(terrain, points[leg - 1], points[leg]);
  return cost;
}

bool can_walk_all(const Terrain& terrain, const std::vector<Vec2>& points, float radius) {
  return std::ranges::adjacent_find(points, [&](Vec2 from, Vec2 to) { return !can_walk(terrain, from, to, radius); }) ==
         points.end();
}

int fitting_place(const Flood& flood, Dice& dice) {
  int index = dice.below(flood.count());
  for (int tries = flood.count(); tries > 0 && !flood.fits(index); --tries) index = (index + 1) % flood.count();
  return index;
}

/// Routes from one place to many, and checks each against the flood. Every route must be walkable, and wherever the
/// flood gets there must be one that costs at most `ratio` times as much and `slack` more.
void check_routes(const Terrain& terrain, float radius, const Flood& flood, int seed, float ratio, float slack) {
  const Router router(terrain, radius);
  Router::Scratch scratch;
  std::vector<Vec2> points;
  Dice dice(seed);
  const int start = fitting_place(flood, dice);
  if (!flood.fits(start)) return;
  const std::vector<float> costs = flood.costs_from(start);
  for (int trial = 0; trial < 300; ++trial) {
    const int goal = fitting_place(flood, dice);
    const Vec2 from = flood.place_of(trial % 2 == 0 ? start : goal);
    const Vec2 to = flood.place_of(trial % 2 == 0 ? goal : start);
    const bool found = router.find(from, to, scratch, points) == RouteEnd::goal;
    const auto where = [&] {
      return testing::Message() << "seed " << seed << ", radius " << radius << ": " << from.x << "," << from.y << " to "
                                << to.x << "," << to.y;
    };
    ASSERT_EQ(router.connects(from, to), found) << where();
    ASSERT_EQ(std::isfinite(router.estimate(from, to)), found) << where();
    ASSERT_TRUE(found || std::isinf(costs[goal])) << where();
    if (!found) continue;
    ASSERT_TRUE(points.front() == from && points.back() == to) << where();
    ASSERT_TRUE(can_walk_all(terrain, points, radius)) << where();
    ASSERT_LE(cost_of(terrain, points), ratio * costs[goal] + slack) << where();
  }
}

TEST(Routes, AreNearlyAsShortAsTheBestPathFromCellToCell) {
  for (int seed = 0; seed < 30; ++seed) {
    const Terrain terrain = terrain_of(rough_country(seed, 70 + seed % 2, 50));
    check_routes(terrain, soldier, Flood(terrain, soldier, 0.5, 1), seed, 1.1F, 2);
  }
}

TEST(Routes, AreNearlyAsCheapAsTheBestPathOverSlowGround) {
  for (int seed = 0; seed < 20; ++seed) {
    GroundMap map = rough_country(seed, 60, 50);
    Dice dice(-seed);
    dice.scatter(map, mud, 6, 25);
    paint_slanting_bar(map, dice, mud);
    const Terrain terrain = terrain_of(std::move(map));
    check_routes(terrain, soldier, Flood(terrain, soldier, 0.5, 1), seed, 1.15F, 4 / mud_speed);
  }
}

TEST(Routes, ExistWhereverAFineFloodGetsABodyOfAnyWidth) {
  for (int seed = 0; seed < 45; ++seed) {
    GroundMap map = rough_country(seed, 36, 30);
    if (seed % 4 == 0) Dice(seed).scatter(map, mud, 2, 4);
    const Terrain terrain = terrain_of(std::move(map));
    const float radius = 0.3F + 2 * square(Dice(-seed).share());
    check_routes(terrain, radius, Flood(terrain, radius, 0, 0.25), seed, 1.15F, 4 / mud_speed);
  }
}

TEST(Routes, CanBeWalkedBetweenAnyPlacesAtAnyScale) {
  const std::array cells{0.1F, 0.7F, 1.5F, 7.0F, 100.0F};
  for (int seed = 0; seed < 30; ++seed) {
    GroundMap map = rough_country(seed, 70, 60);
    map.cell = cells[seed % cells.size()];
    if (seed % 4 == 0) Dice(seed).scatter(map, mud, 5, 20);
    const Terrain terrain = terrain_of(std::move(map));
    Dice dice(seed);
    const float radius = std::clamp(1.5F * dice.share() * terrain.map().cell, 0.1F, 8.0F);
    const Router router(terrain, radius);
    Router::Scratch scratch;
    std::vector<Vec2> points;
    for (int trial = 0; trial < 200; ++trial) {
      const Vec2 from = dice.place_on(terrain);
      if (!terrain.fits(from, radius) ||
          router.find(from, dice.place_on(terrain), scratch, points) == RouteEnd::nowhere)
        continue;
      ASSERT_TRUE(can_walk_all(terrain, points, radius)) << "seed " << seed << ", trial " << trial;
    }
  }
}

TEST(Routes, AreTheSameUnderAHalfTurnOnAMapThatIs) {
  for (int seed = 0; seed < 24; ++seed) {
    GroundMap map = rough_country(seed, 80 + seed % 2, 60);
    if (seed % 4 == 3) Dice(seed).scatter(map, mud, 8, 15);
    std::reverse_copy(map.cells.begin(), map.cells.begin() + std::ssize(map.cells) / 2,
                      map.cells.end() - std::ssize(map.cells) / 2);
    const Terrain terrain = terrain_of(std::move(map));
    const Router router(terrain, soldier);
    Router::Scratch scratch;
    std::vector<Vec2> points;
    std::vector<Vec2> turned;
    Dice dice(seed);
    for (int trial = 0; trial < 200; ++trial) {
      const Vec2 from = glm::floor(dice.place_on(terrain)) + 0.5F;
      const Vec2 to = glm::floor(dice.place_on(terrain)) + 0.5F;
      if (!terrain.fits(from, soldier) || !terrain.fits(to, soldier)) continue;
      router.find(from, to, scratch, points);
      router.find(terrain.size() - from, terrain.size() - to, scratch, turned);
      const auto mirrors = [&](Vec2 a, Vec2 b) { return glm::distance(a, terrain.size() - b) < 0.01F; };
      ASSERT_TRUE(std::ranges::equal(points, turned, mirrors)) << "seed " << seed << ", trial " << trial;
    }
  }
}

TEST(Routes, DoNotDependOnWhatTheScratchWasUsedFor) {
  Router::Scratch used;
  for (int seed = 0; seed < 6; ++seed) {
    const Terrain terrain = terrain_of(rough_country(seed, 90 - 10 * seed, 40));
    const Router router(terrain, seed % 2 == 0 ? soldier : 0.7F);
    Dice dice(seed);
    for (int trial = 0; trial < 50; ++trial) {
      const Vec2 from = dice.place_on(terrain);
      const Vec2 to = dice.place_on(terrain);
      Router::Scratch fresh;
      std::vector<Vec2> first;
      std::vector<Vec2> second;
      ASSERT_EQ(router.find(from, to, used, first), router.find(from, to, fresh, second));
      ASSERT_EQ(first, second);
    }
  }
}

}  // namespace
}  // namespace sitrep
