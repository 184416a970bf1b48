#include "mind/aim.hpp"

#include <gtest/gtest.h>

namespace sitrep {
namespace {

TEST(Lead, AShotAtFiveMeetsATargetCrossingAtThreeOnAThreeFourFiveTriangle) {
  EXPECT_EQ(lead({0, 0, 0}, 5, {40, 0, 0}, {0, 3, 0}), Vec3(40, 30, 0));
}

TEST(Lead, MeetsATargetOfItsOwnSpeedHalfWay) { EXPECT_EQ(lead({0, 0, 0}, 5, {0, 0, 40}, {0, 0, -5}), Vec3(0, 0, 20)); }

TEST(Lead, AimsStraightAtATargetThatItCannotCatch) {
  EXPECT_EQ(lead({0, 0, 0}, 5, {40, 0, 0}, {6, 0, 0}), Vec3(40, 0, 0));
  EXPECT_EQ(lead({0, 0, 0}, 5, {40, 0, 0}, {0, 6, 0}), Vec3(40, 0, 0));
}

}  // namespace
}  // namespace sitrep
