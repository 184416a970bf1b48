#include "world/nearby.hpp"

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "world/landmarks.hpp"

namespace sitrep {
namespace {

constexpr Vec2 extent{500, 300};

/// Places in three layers. They are whole metres, so that distances are exact and many are tied.
struct Scatter {
  explicit Scatter(int seed) : random(seed, 0, 0, Purpose::spawn) {
    for (int count = random.below(1500); count > 0; --count) {
      const Vec2 place = anywhere();
      xs.push_back(place.x);
      ys.push_back(place.y);
      layers.push_back(static_cast<std::uint8_t>(random.below(3)));
    }
    grid.build(extent, 3, xs, ys, layers);
  }

  Vec2 anywhere() { return {random.below(501), random.below(301)}; }
  [[nodiscard]] Vec2 place(int item) const { return {xs[item], ys[item]}; }

  [[nodiscard]] std::vector<int> in_layer_1(const auto& test) const {
    std::vector<int> items;
    for (int item = 0; item < std::ssize(xs); ++item) {
      if (layers[item] == 1 && test(place(item))) items.push_back(item);
    }
    return items;
  }

  Random random;
  std::vector<float> xs;
  std::vector<float> ys;
  std::vector<std::uint8_t> layers;
  PlaceGrid grid;
};

std::vector<int> sorted(std::span<const std::int32_t> items) {
  std::vector<int> copy(items.begin(), items.end());
  std::ranges::sort(copy);
  return copy;
}

TEST(Nearby, FindsAndCountsExactlyThoseWithinARadius) {
  for (int seed = 0; seed < 100; ++seed) {
    Scatter scatter(seed);
    const Vec2 centre = scatter.anywhere();
    const auto radius = static_cast<float>(scatter.random.below(200));
    const auto wanted =
        scatter.in_layer_1([&](Vec2 place) { return distance_squared(place, centre) <= square(radius); });
    Nearby found;
    gather_within(scatter.grid, 1, centre, radius, found);
    EXPECT_EQ(sorted(found.items()), wanted);
    EXPECT_EQ(count_within(scatter.grid, 1, centre, radius), wanted.size());
  }
}

TEST(Nearby, FindsAllThoseNearALineAndNoneFarFromIt) {
  for (int seed = 0; seed < 100; ++seed) {
    Scatter scatter(seed);
    const Vec2 from = scatter.anywhere();
    const Vec2 way = scatter.anywhere() - from;
    const auto within = [&](float reach) {
      return scatter.in_layer_1([&](Vec2 place) {
        const float share = std::clamp(glm::dot(place - from, way) / length_squared(way), 0.0F, 1.0F);
        return glm::distance(place, from + way * share) <= reach;
      });
    };
    Nearby found;
    gather_along(scatter.grid, 1, from, from + way, 10, found);
    EXPECT_TRUE(std::ranges::includes(sorted(found.items()), within(9.99F)));
    EXPECT_TRUE(std::ranges::includes(within(14.2F), sorted(found.items())));
  }
}

TEST(Nearby, VisitsEachItemOnceFromTheNearestOutwards) {
  for (int seed = 0; seed < 20; ++seed) {
    Scatter scatter(seed);
    const Vec2 centre = scatter.anywhere();
    std::vector<int> visited;
    Nearby scratch;
    visit_outwards(scatter.grid, 1, centre, scratch, [&](int item) {
      visited.push_back(item);
      return true;
    });
    EXPECT_TRUE(
        std::ranges::is_sorted(visited, {}, [&](int item) { return distance_squared(scatter.place(item), centre); }));
    EXPECT_EQ(sorted(visited), scatter.in_layer_1([](Vec2 /*unused*/) { return true; }));
  }
}

TEST(Nearby, AWallDropsThoseBehindEitherOfItsBars) {
  const std::vector<float> xs{130, 130, 130, 105, 70, 113};
  const std::vector<float> ys{100, 110, 125, 100, 100, 130};
  PlaceGrid grid;
  grid.build(extent, 1, xs, ys, std::vector<std::uint8_t>(xs.size()));
  Nearby found;
  gather_within(grid, 0, {100, 100}, 50, found);
  const auto first = static_cast<int>(std::ranges::find(found.items(), 0) - found.items().begin());

  // The bar at x = 110 shades up to y = 115 at x = 130. Item 2 passes it, and crosses y = 103 short of the other bar.
  const WallCross wall{.centre = {110, 103}, .west = 109, .east = 112, .south = 95, .north = 105};
  found.count = drop_hidden(found, {0, found.count}, first, {100, 100}, wall).end;
  EXPECT_THAT(sorted(found.items()), testing::ElementsAre(2, 3, 4, 5));
}

}  // namespace
}  // namespace sitrep
