#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cli/program.hpp"

namespace sitrep {
namespace {

using Json = nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class WhyCommand : public Program {
 protected:
  WhyCommand() {
    write("fight.yaml", R"(format: 1
terrain: { flat: [400, 60] }
bots: { respawn: 1h }
teams:
  red: { spawns: [{ at: [10, 30] }], bots: { count: 2 } }
  blue: {}
capture_points: { A: { at: [70, 30] }, "B\e[2J\"": { at: [150, 30] } }
weapons: { sniper_rifle: { spread: 0, damage: 100 } }
units: [{ type: sniper, team: blue, at: [390, 30] }, { type: rifleman, team: red, at: [310, 30] }]
)");
  }

  [[nodiscard]] std::string error_of(const std::string& command, int status = 1) const {
    const Printed printed = shell(command);
    EXPECT_EQ(printed.status, status) << command;
    return printed.err;
  }
};

TEST_F(WhyCommand, NeedsNothingButTheRecording) {
  const Printed printed = shell(
      "sitrep run fight.yaml --for 9s --record a.sitrep >&2 && rm fight.yaml && sitrep why a.sitrep --actor 3 --at 5s "
      "--json");
  ASSERT_EQ(printed.status, 0) << printed.err;
  EXPECT_EQ(listing(), "a.sitrep");
  const Json answer = Json::parse(printed.out);
  EXPECT_EQ(answer.at("verified"), true);
  EXPECT_EQ(answer.at("squad").at("task"), "A");
  const Json& task = answer.at("decisions").at(1);
  EXPECT_EQ(task.at("what"), "task");
  EXPECT_EQ(task.at("chosen"), "A");
  EXPECT_EQ(task.at("options").at(1).at("name"), "B\x1B[2J\"");
  EXPECT_LT(task.at("options").at(1).at("terms").at("travel"), task.at("options").at(0).at("terms").at("travel"));

  EXPECT_THAT(shell("sitrep why a.sitrep --squad red:1 --at 5s").out,
              AllOf(HasSubstr("sent squad red:1 to point A at 0.1s"), HasSubstr("Lost by"), Not(HasSubstr("\x1B"))));
}

TEST_F(WhyCommand, SaysWhenThereWasSuchASubject) {
  shell("sitrep run fight.yaml --for 9s --record a.sitrep");
  EXPECT_THAT(error_of("sitrep why a.sitrep --actor 2 --at 5s"),
              AllOf(HasSubstr("rifleman 2 of red is dead at 5s: it appeared at 0s and was killed at 1."),
                    HasSubstr("by sniper 1 of blue")));
  EXPECT_THAT(error_of("sitrep why a.sitrep --actor 3 --at 0"),
              HasSubstr("is not there yet at 0s: it appeared at 0.05s"));
  EXPECT_THAT(error_of("sitrep why a.sitrep --actor 99 --at 5s"), HasSubstr("ids between 1 and 4"));
  EXPECT_THAT(error_of("sitrep why a.sitrep --actor 1 --at 1000h"), HasSubstr("runs from 0s to 9s"));
  EXPECT_THAT(error_of("sitrep why a.sitrep --squad rde:1 --at 5s"), HasSubstr(R"(did you mean "red")"));
  EXPECT_THAT(error_of("sitrep why a.sitrep --squad red:2 --at 5s"), HasSubstr("it has 1 squad"));
  EXPECT_THAT(error_of("sitrep why a.sitrep --squad red --at 5s", 2), HasSubstr("TEAM:N"));
  EXPECT_THAT(error_of("sitrep why a.sitrep --at 5s", 2), HasSubstr("either --actor"));
}

TEST_F(WhyCommand, ARecordingOfAResumedRunStartsAtTheSave) {
  shell("sitrep run fight.yaml --for 7s --save a.save && sitrep run --resume a.save --for 12s --record a.sitrep");
  for (const char* time : {"7s", "19s"}) {
    EXPECT_THAT(shell(std::string("sitrep why a.sitrep --actor 3 --at ") + time).out,
                AllOf(HasSubstr("to point A before the recording began"), HasSubstr("chose its tactic"),
                      HasSubstr("matches the recorded")));
  }
  EXPECT_THAT(error_of("sitrep why a.sitrep --actor 3 --at 6s"), HasSubstr("runs from 7s to 19s"));
}

TEST_F(WhyCommand, AKilledRunPlaysUpToThenAndCanBeRecordedOver) {
  const std::string why = "sitrep why a.sitrep --actor 1 --at 20s";
  shell("sitrep run fight.yaml --record a.sitrep & run=$!; for try in $(seq 600); do " + why +
        " && break; sleep 0.1; done; kill -9 $run; wait");
  EXPECT_THAT(shell(why).out, HasSubstr("matches the recorded hashes"));
  shell("sitrep run fight.yaml --for 3s --record a.sitrep");
  EXPECT_THAT(error_of(why), HasSubstr("runs from 0s to 3s"));
  EXPECT_EQ(listing(), "a.sitrep fight.yaml");
}

TEST_F(WhyCommand, ARunThatCannotStartHarmsNoFile) {
  write("a.sitrep", "precious");
  const std::string run = "sitrep run fight.yaml --for 1s ";
  EXPECT_THAT(error_of(run + "--record a.sitrep --set bots.respwan=1"), HasSubstr("respawn"));
  EXPECT_THAT(error_of(run + "--record a.sitrep --trace no/such.csv"), HasSubstr("make its folder first"));
  EXPECT_THAT(error_of(run + "--record a.sitrep --save a.sitrep"), HasSubstr("would overwrite"));
  EXPECT_THAT(error_of(run + "--record fight.yaml"), HasSubstr("would overwrite"));
  EXPECT_THAT(error_of(run + "--record no/such.sitrep"), HasSubstr("make its folder first"));
  EXPECT_THAT(error_of(run + "--record ."), HasSubstr("needs an ordinary file"));
  EXPECT_THAT(error_of(run + "--record -", 2), HasSubstr("needs a file"));
  EXPECT_EQ(read("a.sitrep"), "precious");
  EXPECT_EQ(listing(), "a.sitrep fight.yaml");
}

TEST_F(WhyCommand, AFullDiskStopsTheRunWithAnError) {
  EXPECT_THAT(error_of("trap '' XFSZ; ulimit -f 400; sitrep run fight.yaml --record a.sitrep"),
              HasSubstr("a.sitrep: error: this file cannot be written"));
}

}  // namespace
}  // namespace sitrep
