#include <gmock/gmock.h>

#include "battle/battles.hpp"

namespace sitrep {
namespace {

using namespace battles;
using testing::HasSubstr;

constexpr const char* field = R"(format: 1
terrain:
  flat: [100, 50]
  patches:
    - { ground: wall, from: [20, 20], to: [30, 30] }
    - { ground: water, from: [70, 0], to: [75, 50] }
teams:
  red: { spawns: [{ at: [5, 5] }], bots: { count: 1 } }
capture_points: { A: { at: [50, 25], radius: 3 } }
)";

std::string faults_with(std::vector<std::string> settings) {
  Diagnostics diagnostics;
  const auto mission = open_mission(source_of(field, std::move(settings)), diagnostics);
  EXPECT_EQ(mission == nullptr, diagnostics.error_count() > 0);
  return text_of(diagnostics);
}

TEST(GroundChecks, ASoundMissionHasNoFaults) { EXPECT_EQ(faults_with({}), ""); }

TEST(GroundChecks, ASpawnInAWallIsToldWhereThereIsRoom) {
  EXPECT_THAT(faults_with({"teams.red.spawns=[{ at: [22, 25] }]"}),
              testing::ContainsRegex(R"(spawn of team "red" at \[22, 25\] is in a wall.*open ground is at \[19)"));
}

TEST(GroundChecks, APointAcrossWaterCannotBeReached) {
  EXPECT_THAT(faults_with({"capture_points.A.at=[90, 25]"}),
              HasSubstr(R"(error: capture point "A" cannot be reached from any spawn of team "red")"));
}

TEST(GroundChecks, APointMayBeCentredOnAWallIfItHasOpenGround) {
  EXPECT_THAT(faults_with({"capture_points.A.at=[25, 25]"}), HasSubstr("is in a wall"));
  EXPECT_EQ(faults_with({"capture_points.A={ at: [25, 25], radius: 12 }"}), "");
}

TEST(GroundChecks, EveryFaultIsFoundInOnePass) {
  const std::string faults =
      faults_with({"capture_points.A.at=[500, 25]",
                   "units=[{ type: mg, team: red, at: [25, 25] },"
                   "       { type: mg, team: red, at: [5, 5], orders: [{ move: [90, 5] }, { move: [5, -1] }] }]"});
  EXPECT_THAT(faults, HasSubstr(R"(error: capture point "A" at [500, 25] is off the map)"));
  EXPECT_THAT(faults, HasSubstr("error: this mg at [25, 25] is in a wall"));
  EXPECT_THAT(faults, HasSubstr("warning: the mg at [5, 5] cannot reach [90, 5]"));
  EXPECT_THAT(faults, HasSubstr("error: this order's goal at [5, -1] is off the map"));
}

}  // namespace
}  // namespace sitrep
