#include "nav/router.hpp"

#include <gmock/gmock.h>

#include "nav/fields.hpp"
#include "nav/passage.hpp"

namespace sitrep {
namespace {

using namespace fields;
using testing::ElementsAre;

constexpr float soldier = 0.4F;

struct Route {
  RouteEnd end = RouteEnd::nowhere;
  std::vector<Vec2> points;
  float length = 0;
  float cost = 0;
};

Route route_on(const Terrain& terrain, float radius, Vec2 from, Vec2 to) {
  Router::Scratch scratch;
  Route route;
  route.end = Router(terrain, radius).find(from, to, scratch, route.points);
  for (std::size_t leg = 1; leg < route.points.size(); ++leg) {
    route.length += glm::distance(route.points[leg - 1], route.points[leg]);
    route.cost += walking_cost(terrain, route.points[leg - 1], route.points[leg]);
  }
  return route;
}

/// A field of 100 by 100 cells with a wall from the south edge to y = 80, between x = 49 and 51.
Terrain field_with_long_wall(float cell = 1) {
  GroundMap map = open_field(100, 100, cell);
  paint(map, {49, 0}, {51, 80}, wall);
  return terrain_of(std::move(map));
}

TEST(Router, GoesStraightAcrossOpenGround) {
  const Route route = route_on(terrain_of(open_field(300, 200)), soldier, {3.2, 7.7}, {290, 181.3});
  EXPECT_EQ(route.end, RouteEnd::goal);
  EXPECT_THAT(route.points, ElementsAre(Vec2(3.2, 7.7), Vec2(290, 181.3)));
}

TEST(Router, GoesRoundAWallAtAnyAngleWithRoomToSpare) {
  const Terrain terrain = field_with_long_wall();
  const Route route = route_on(terrain, soldier, {19, 40}, {81, 40});
  ASSERT_EQ(route.points.size(), 4);
  EXPECT_NEAR(route.length, 50 + 2 + 50, 2.5);
  EXPECT_GT(clearance(terrain, route.points[1]), 2 * soldier);
  EXPECT_GT(clearance(terrain, route.points[2]), 2 * soldier);
}

TEST(Router, KeepsCloseToCornersHoweverLargeTheCells) {
  const Route route = route_on(field_with_long_wall(100), soldier, {1900, 4000}, {8100, 4000});
  EXPECT_NEAR(route.length, 5000 + 200 + 5000, 5);
}

TEST(Router, SendsEachBodyThroughTheNearestGapThatAdmitsIt) {
  GroundMap map = open_field(40, 60);
  paint(map, {20, 0}, {21, 60}, wall);
  paint(map, {20, 10}, {21, 11}, open);
  paint(map, {20, 30}, {21, 32}, open);
  paint(map, {20, 50}, {21, 53}, open);
  const Terrain terrain = terrain_of(std::move(map));
  const auto northmost = [&](float radius) {
    return std::ranges::max(route_on(terrain, radius, {10, 5}, {30, 5}).points, {}, &Vec2::y).y;
  };
  EXPECT_NEAR(northmost(0.5), 10.5, 0.5);
  EXPECT_NEAR(northmost(1), 31, 0.5);
  EXPECT_NEAR(northmost(1.5), 51.5, 0.5);
  EXPECT_EQ(route_on(terrain, 1.55F, {10, 5}, {30, 5}).end, RouteEnd::nowhere);
}

TEST(Router, TakesARoundBodyThroughASlantingGap) {
  // The corners are √2 apart.
  const Terrain terrain = drawn({"....#...", "....#...", "....#...", "........", "..#.....", "..#.....", "..#....."});
  EXPECT_EQ(route_on(terrain, 0.7F, {1, 1}, {7, 6}).end, RouteEnd::goal);
  EXPECT_EQ(route_on(terrain, 0.72F, {1, 1}, {7, 6}).end, RouteEnd::nowhere);
}

TEST(Router, FindsNoWayBetweenWallsThatTouchAtACorner) {
  const Terrain terrain = drawn({"..##", "..##", "##..", "##.."});
  const Router router(terrain, 0.1F);
  EXPECT_FALSE(router.connects({1, 3}, {3, 1}));
  EXPECT_TRUE(std::isinf(router.estimate({1, 3}, {3, 1})));
  EXPECT_TRUE(router.connects({1, 3}, {0.5, 2.5}));
  EXPECT_TRUE(route_on(terrain, 0.1F, {1, 3}, {3, 1}).points.empty());
}

TEST(Router, StopsBesideAGoalInAWall) {
  const Route route = route_on(field_with_long_wall(), 0.5, {10, 40.5}, {49.25, 40.5});
  EXPECT_EQ(route.end, RouteEnd::near_goal);
  EXPECT_THAT(route.points, ElementsAre(Vec2(10, 40.5), Vec2(48.5, 40.5)));
}

TEST(Router, HasNoRouteForWhatIsFarOffTheMapOrTooWideForIt) {
  EXPECT_EQ(route_on(field_with_long_wall(), soldier, {10, 40}, {1e30, 40}).end, RouteEnd::nowhere);
  EXPECT_EQ(route_on(field_with_long_wall(), soldier, {NAN, 40}, {10, 40}).end, RouteEnd::nowhere);
  EXPECT_EQ(route_on(drawn({"."}), 1, {0.5, 0.5}, {0.5, 0.5}).end, RouteEnd::nowhere);
  EXPECT_EQ(route_on(drawn({"#"}), soldier, {0.5, 0.5}, {0.5, 0.5}).end, RouteEnd::nowhere);
}

TEST(Router, SkirtsMudOnlyWhenThatIsQuicker) {
  const auto across_mud = [](int depth) {
    GroundMap map = open_field(100, 100);
    paint(map, {50 - depth / 2, 10}, {50 + depth / 2, 90}, mud);
    return route_on(terrain_of(std::move(map)), soldier, {10, 50}, {90, 50});
  };
  EXPECT_NEAR(across_mud(2).cost, 78 + 2 / mud_speed, 0.1);
  EXPECT_NEAR(across_mud(20).cost, 50 + 20 + 50, 2);
  EXPECT_NEAR(across_mud(20).length, 50 + 20 + 50, 2);
}

TEST(Router, EstimatesAllowForALongDetour) {
  const Terrain terrain = field_with_long_wall();
  const Router router(terrain, soldier);
  EXPECT_NEAR(router.estimate({10, 10}, {10, 20}), 10, 0.1);
  EXPECT_NEAR(router.estimate({45, 10}, {55, 10}), 2 * 71, 20);
}

}  // namespace
}  // namespace sitrep
