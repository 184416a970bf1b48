#include <gmock/gmock.h>

#include "cli/program.hpp"

namespace sitrep {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

const std::string field = "format: 1\nterrain: { flat: [40, 30] }\nteams: { red: {} }\n";
const std::string passing = "expect: [{ for: 1s, winner: none }]\n";

TEST_F(Program, SuggestsACommand) {
  const Printed printed = shell("sitrep chek");
  EXPECT_EQ(printed.status, 2);
  EXPECT_THAT(printed.err, HasSubstr(R"(did you mean "check"?)"));
  EXPECT_EQ(shell("sitrep").status, 2);
  EXPECT_EQ(shell("sitrep check --help").status, 0);
}

TEST_F(Program, NewWritesAMissionThatPassesItsOwnTests) {
  ASSERT_EQ(shell("sitrep new 'river: crossing'").status, 0);
  EXPECT_EQ(listing(), "mission.schema.json river: crossing.yaml");
  EXPECT_THAT(read("river: crossing.yaml"), StartsWith("# yaml-language-server: $schema=mission.schema.json\n"));
  EXPECT_THAT(shell("sitrep run river*.yaml --for 1s").out, StartsWith("river: crossing: unfinished"));
  EXPECT_EQ(shell("sitrep test .").status, 0);
}

TEST_F(Program, NewOverwritesNothing) {
  write("river.yaml", "mine");
  write("mission.schema.json", "mine");
  EXPECT_EQ(shell("sitrep new river").status, 1);
  EXPECT_EQ(shell("sitrep new ford.yaml").status, 0);
  EXPECT_EQ(read("river.yaml") + read("mission.schema.json"), "minemine");
}

TEST_F(Program, CheckPrintsDiagnosticsAsJson) {
  write("m.yaml", field + "nmae: a");
  const Printed printed = shell("sitrep check m.yaml --json");
  EXPECT_EQ(printed.status, 1);
  EXPECT_EQ(printed.out, R"({"diagnostics": [{"severity": "error", "file": "m.yaml", "line": 4, "column": 1, )"
                         R"("message": "unknown key \"nmae\"; did you mean \"name\"?"}]})"
                         "\n");
}

TEST_F(Program, CheckSearchesFoldersForEveryKindOfFile) {
  write("a/guns.yaml", "format: 1\nclasses: { scout: { weapon: rifel } }");
  write("a/b/short.map", "height 2\nwidth 1\nmap\n.\n");
  write("a/walled.yaml", field + "units: [{ type: mg, team: red, at: [5, 5] }]\ngrounds: { open: { walkable: no } }");
  write("a/tested.yml", field + "expect: [{ for: 1s, winner: rde }]");
  write("a/compose.yaml", "services: {}");
  write("a/.git/broken.yaml", "[");
  const Printed printed = shell("sitrep check a");
  EXPECT_EQ(printed.out, "Checked 4 files: 4 errors, 0 warnings.\n");
  for (const char* place : {"a/guns.yaml:2:", "a/b/short.map:4:", "a/walled.yaml:4:", "a/tested.yml:4:"}) {
    EXPECT_THAT(printed.err, HasSubstr(place));
  }
}

TEST_F(Program, CheckFindsASpawnInAWallInTheSamePassAsOtherFaults) {
  write("m.yaml", R"(format: 1
nmae: a
terrain: { flat: [40, 30], patches: [{ ground: wall, from: [0, 0], to: [20, 30] }] }
teams:
  red: { spawns: [{ at: [5, 5], radius: 1 }], bots: { count: 1, classes: { rifelman: 1 }, commander: nobody } }
  blue: { spawns: [{ at: [east, 5], radius: 1 }], bots: { count: 1 } }
)");
  const Printed printed = shell("sitrep check m.yaml");
  EXPECT_THAT(printed.err, testing::ContainsRegex("m.yaml:5:.* in a wall"));
  EXPECT_EQ(printed.out, "Checked 1 file: 5 errors, 0 warnings.\n");
}

TEST_F(Program, CheckLetsContentLeanOnOtherContentOfItsMission) {
  write("my packs/guns.yaml", "format: 1\nweapons: { musket: {} }");
  write("my packs/troops.yaml", "format: 1\nclasses: { musketeer: { weapon: musket } }");
  write("m.yaml", field + R"(content: [my packs/guns.yaml, my packs\troops.yaml])");
  EXPECT_EQ(shell("sitrep check .").out, "Checked 3 files: 0 errors, 0 warnings.\n");
}

TEST_F(Program, CheckRefusesAFileOverTheLimit) {
  EXPECT_THAT(shell("truncate -s 65M big.yaml; sitrep check big.yaml").err, HasSubstr("limit of 64 MB"));
}

TEST_F(Program, TestSaysWhereWhatAndHowToSeeIt) {
  write("m.yaml", field + "expect:\n  - { for: 1s, winner: none }\n  - name: red wins\n    for: 2s\n    winner: red");
  const Printed printed = shell("sitrep test m.yaml");
  EXPECT_EQ(printed.status, 1);
  EXPECT_EQ(printed.out, R"(ok    m.yaml:5
FAIL  m.yaml:6  red wins
      m.yaml:8: expected winner: red
        but got: unfinished after 2s
      To see it: sitrep run m.yaml --seed 1 --for 2s
1 passed, 1 failed
)");
}

TEST_F(Program, TestNeverPassesWithNothingToTest) {
  write("bare/m.yaml", field);
  write("broken/good.yaml", field + passing);
  write("broken/m.yaml", "format: 1\nteams: [");
  for (const std::string path : {"bare/m.yaml", "bare", "empty", "absent", "broken"}) {
    const Printed printed = shell("mkdir -p empty; sitrep test " + path);
    EXPECT_EQ(printed.status, 1) << path;
    EXPECT_THAT(printed.out, EndsWith(" passed, 1 failed\n"));
  }
}

TEST_F(Program, TestFilesRunAMissionKeptElsewhere) {
  write("maps/m.yaml", field);
  write("tests/near.yaml", "format: 1\nmission: ../maps/m.yaml\n" + passing);
  write("tests/far.yaml", "format: 1\nmission: $MAPS/m.yaml\n" + passing);
  EXPECT_THAT(shell("MAPS=maps sitrep test tests").out, EndsWith("\n2 passed, 0 failed\n"));
  EXPECT_THAT(shell("unset MAPS; sitrep test tests").out, EndsWith("\n1 passed, 0 failed, 1 skipped\n"));
  EXPECT_THAT(shell("MAPS=absent sitrep test tests").out, EndsWith("\n1 passed, 1 failed\n"));
}

TEST_F(Program, GeneratedDocsAreUpToDate) {
  EXPECT_TRUE(shell("sitrep reference").out == read(SITREP_SOURCE_FOLDER "/docs/reference.md")) << "Run ./dev docs";
  EXPECT_TRUE(shell("sitrep schema").out == read(SITREP_SOURCE_FOLDER "/docs/mission.schema.json")) << "Run ./dev docs";
}

}  // namespace
}  // namespace sitrep
