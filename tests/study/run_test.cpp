#include <gtest/gtest.h>
#include <spng.h>

#include "study/picture/picture.hpp"
#include "study/run/cost_meter.hpp"

namespace sitrep {
namespace {

using std::chrono::milliseconds;

TEST(CostMeter, FindsTheTickThatOneInAHundredExceeds) {
  CostMeter meter;
  for (int time = 1; time <= 1000; ++time) meter.add_tick(milliseconds(time), 3);
  const Cost cost = meter.cost();
  EXPECT_EQ(cost.actor_ticks, 3000);
  EXPECT_NEAR(cost.mean_tick_seconds(), 0.5005, 1e-9);
  EXPECT_NEAR(cost.p99_tick_seconds, 0.990, 0.008);
  EXPECT_EQ(cost.longest_tick_seconds, 1);
}

TEST(CostMeter, IsAllZeroWithNoTicks) {
  const Cost cost = CostMeter().cost();
  EXPECT_EQ(cost.mean_tick_seconds(), 0);
  EXPECT_EQ(cost.p99_tick_seconds, 0);
}

struct Image {
  spng_ihdr header{};
  std::vector<glm::vec<3, std::uint8_t>> pixels;

  /// The middle of the pixels in which one channel far outshines the others, as shares of the width and the height.
  [[nodiscard]] Vec2 middle_of(int channel) const {
    Vec3 sum(0);
    for (std::size_t index = 0; index < pixels.size(); ++index) {
      const auto pixel = pixels[index];
      if (pixel[channel] < pixel[(channel + 1) % 3] + 30 || pixel[channel] < pixel[(channel + 2) % 3] + 30) continue;
      const std::size_t row = index / header.width;
      sum += Vec3(index % header.width, row, 1);
    }
    return flat(sum) / sum.z / Vec2(header.width, header.height);
  }
};

Image picture_of(const std::string& text) {
  Diagnostics diagnostics;
  Battle battle(open_mission({.path = "m.yaml", .files = {{"m.yaml", text}}}, diagnostics), 1);
  Picture picture(battle);
  Observer* const observer = &picture;
  fight(battle, battle.theatre().ticks(10), std::span(&observer, 1), [] { return false; });
  const std::string png = picture.to_png(battle);

  const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> context(spng_ctx_new(0), spng_ctx_free);
  Image image;
  spng_set_png_buffer(context.get(), png.data(), png.size());
  EXPECT_EQ(spng_get_ihdr(context.get(), &image.header), 0);
  image.pixels.resize(std::size_t{image.header.width} * image.header.height);
  EXPECT_EQ(spng_decode_image(context.get(), image.pixels.data(), 3 * image.pixels.size(), SPNG_FMT_RGB8, 0), 0);
  return image;
}

TEST(Picture, HasNorthUpAndTeamsInTheColoursOfTheirNames) {
  const Image image = picture_of(R"(format: 1
terrain: { flat: [100, 100] }
teams: { blue: { side: 0 }, red: { side: 0 } }
units:
  - { type: mg, team: red, at: [65, 90], orders: [{ move: [95, 90] }] }
  - { type: mg, team: blue, at: [5, 10], orders: [{ move: [35, 10] }] })");
  const Vec2 red = image.middle_of(0);
  const Vec2 blue = image.middle_of(2);
  EXPECT_TRUE(red.x > 0.5F && red.y < 0.5F);
  EXPECT_TRUE(blue.x < 0.5F && blue.y > 0.5F);
}

TEST(Picture, FitsAMapOfAnyShape) {
  for (const std::string size : {"[1, 2000]", "[2000, 1]"}) {
    const Image image = picture_of("format: 1\nname: Höhe 東\nteams: { a: {} }\nterrain:\n  flat: " + size);
    EXPECT_GT(std::min(image.header.width, image.header.height), 100);
    EXPECT_LT(std::max(image.header.width, image.header.height), 2000);
  }
}

}  // namespace
}  // namespace sitrep
