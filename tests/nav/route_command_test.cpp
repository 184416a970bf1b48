#include <gmock/gmock.h>

#include "cli/program.hpp"

namespace sitrep {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

const std::string yard = "type octile\nheight 4\nwidth 7\nmap\n.....@.\n.....@.\n.....@.\n.....@.\n";

/// A wall across the field, with a gap of one metre in it.
const std::string gate = R"(format: 1
terrain:
  flat: [40, 21]
  patches: [{ ground: wall, from: [19, 0], to: [21, 21] }, { ground: open, from: [19, 10], to: [21, 11] }]
teams: { red: {} }
classes: { giant: { radius: 1 } }
)";

TEST_F(Program, RouteGivesScenariosInOrderFromCentreToCentre) {
  write("a yard.map", yard);
  write("a.scen", "version 1\n0 a 7 4 0 0 4 3 5.24\n0 a 7 4 0 0 6 0 0\n0 a 7 4 0 0 5 0 0\n");
  const Printed printed = shell("sitrep route 'a yard.map' --scenarios a.scen --json");
  EXPECT_EQ(printed.status, 0);
  EXPECT_THAT(printed.out, StartsWith(R"({"setup_seconds": )"));
  EXPECT_THAT(printed.out, EndsWith(R"("routes": [
{"length": 5.000000, "points": [[0.5, 3.5], [4.5, 0.5]]},
{"length": null, "points": []},
{"length": null, "points": []}]}
)"));
  EXPECT_THAT(printed.err, StartsWith("a.scen:3:1: warning:"));
  EXPECT_THAT(shell("sitrep route 'a yard.map' --scenarios a.scen").out, StartsWith("Found 1 of 3 routes"));
}

TEST_F(Program, RouteInAMissionDependsOnTheType) {
  write("gate.yaml", gate);
  const Printed rifleman = shell("sitrep route gate.yaml --from 2,10.5 --to 37,10.5");
  EXPECT_THAT(rifleman.out, StartsWith("A route of 35.0 m in 1 leg"));
  EXPECT_THAT(rifleman.out, EndsWith(" 10.0\n"));
  const Printed giant = shell("sitrep route gate.yaml --from 2,10.5 --to 37,10.5 --type giant");
  EXPECT_EQ(giant.status, 1);
  EXPECT_THAT(giant.err, HasSubstr("narrower than the giant's 2 m"));
  EXPECT_EQ(
      shell("sitrep route gate.yaml --from 2,10.5 --to 37,10.5 --type giant --set classes.giant.radius=0.5").status, 0);
}

TEST_F(Program, RouteSaysWhatIsWrongWithItsArguments) {
  write("gate.yaml", gate);
  EXPECT_EQ(shell("sitrep route gate.yaml").status, 2);
  EXPECT_EQ(shell("sitrep route gate.yaml --from 2,2").status, 2);
  EXPECT_EQ(shell("sitrep route gate.yaml --from 2,2 --to nan,2").status, 2);
  EXPECT_EQ(shell("sitrep route gate.yaml --scenarios a.scen").status, 2);
  EXPECT_THAT(shell("sitrep route gate.yaml --from 2,2 --to 3,3 --type gaint").err,
              HasSubstr(R"(did you mean "giant"?)"));
  EXPECT_THAT(shell("sitrep route gate.yaml --from 2,2 --to 300,3").err, HasSubstr("300,3 is off the map"));
  EXPECT_THAT(shell("sitrep route none.map --scenarios a.scen").err, StartsWith("none.map: error: cannot read it"));
}

}  // namespace
}  // namespace sitrep
