#include "rules/capture.hpp"

#include <gtest/gtest.h>

namespace sitrep {
namespace {

constexpr float step = 1.0F / 400;

int ticks_until_owned_by(int side, PointState point) {
  int ticks = 0;
  for (; point.owner != side; ++ticks) press_claim(point, side, step);
  return ticks;
}

TEST(Capture, AHeldPointTakesTwiceAsLongAsANeutralOne) {
  EXPECT_EQ(ticks_until_owned_by(1, {}), 400);
  EXPECT_EQ(ticks_until_owned_by(1, {.owner = 0, .claimant = 0, .progress = 1}), 800);
}

TEST(Capture, ARivalsProgressIsUndoneFirst) {
  EXPECT_EQ(ticks_until_owned_by(1, {.claimant = 0, .progress = 0.25}), 500);
}

TEST(Capture, AnEmptyPointDriftsBackToItsOwnerOrToNeutral) {
  PointState held{.owner = 0, .claimant = 0, .progress = 0.5};
  PointState neutral{.claimant = 0, .progress = 0.5};
  for (int tick = 0; tick < 200; ++tick) {
    drift_back(held, step);
    drift_back(neutral, step);
  }
  EXPECT_EQ(held.progress, 1);
  EXPECT_EQ(held.owner, 0);
  EXPECT_EQ(neutral.progress, 0);
  EXPECT_EQ(neutral.claimant, none);
}

}  // namespace
}  // namespace sitrep
