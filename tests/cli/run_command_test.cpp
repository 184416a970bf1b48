#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/program.hpp"

namespace sitrep {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;

class RunCommand : public Program {
 protected:
  RunCommand() {
    write("fight.yaml", R"(format: 1
terrain: { flat: [160, 60] }
mode: { type: domination, score_limit: 100 }
teams:
  red: { spawns: [{ at: [10, 30] }], bots: { count: 12 } }
  blue: { spawns: [{ at: [150, 30] }], bots: { count: 3 } }
capture_points: { A: { at: [70, 30] } }
)");
    write("still.yaml", R"(format: 1
terrain: { flat: [20, 20] }
teams: { '=1st, "Old"': {} }
units: [{ type: rifleman, team: '=1st, "Old"', at: [3.05, 4] }]
)");
  }

  Json result_of(const std::string& command) const {
    const Printed printed = shell(command + " --json");
    EXPECT_EQ(printed.status, 0) << printed.err;
    return Json::parse(printed.out);
  }
};

TEST_F(RunCommand, ReportsTheTicksThatItRan) {
  const Json result = result_of("sitrep run still.yaml --seed 18446744073709551615 --for 1m30s --threads 3");
  EXPECT_EQ(result.at("seed").get<std::uint64_t>(), UINT64_MAX);
  EXPECT_EQ(result.at("ticks").dump(), "1800");
  EXPECT_EQ(result.at("seconds").dump(), "90.0");
  EXPECT_TRUE(result.at("winner").is_null());
  EXPECT_EQ(result.at("teams").at(R"(=1st, "Old")").dump(),
            R"({"alive":1,"deaths":0,"kills":0,"score":0,"shots":0,"spawned":1})");
  const Json& cost = result.at("cost");
  EXPECT_EQ(cost.at("actor_ticks").dump(), "1800");
  EXPECT_EQ(cost.at("threads").dump(), "3");
  for (const char* key : {"cpu_seconds", "wall_seconds", "load_seconds"}) EXPECT_TRUE(cost.at(key).is_number());
  for (const char* key : {"mean", "p99", "max"}) EXPECT_TRUE(cost.at("tick_ms").at(key).is_number());
}

TEST_F(RunCommand, TracesEachWholeSecondWithNamesAsText) {
  const Printed printed = shell("sitrep run still.yaml --for 1.5s --trace - | cat");
  EXPECT_EQ(printed.out, R"(t,id,team,type,x,y,z,health,doing,on
0,1,"'=1st, ""Old""",rifleman,3.05,4.00,0.00,100,hold,ground
1,1,"'=1st, ""Old""",rifleman,3.05,4.00,0.00,100,hold,ground
)");
  EXPECT_THAT(printed.err, HasSubstr("unfinished after 1.5s"));
}

TEST_F(RunCommand, WritesEventsThatAddUpToTheResult) {
  const Json result = result_of("sitrep run fight.yaml --events events.jsonl");
  const std::map<std::string, std::vector<std::string>> keys{{"spawn", {"t", "actor", "team"}},
                                                             {"death", {"t", "actor", "team", "by", "by_team"}},
                                                             {"capture", {"t", "point", "team"}},
                                                             {"task", {"t", "squad", "team", "target"}}};
  std::map<std::string, int> counts;
  Json event;
  std::istringstream lines(read("events.jsonl"));
  for (std::string line; std::getline(lines, line);) {
    event = Json::parse(line);
    const std::string type = event.at("type");
    ++counts[type + " " + event.value("team", "")];
    if (!keys.contains(type)) continue;
    for (const std::string& key : keys.at(type)) EXPECT_TRUE(event.contains(key)) << line;
  }
  EXPECT_EQ(counts["death blue"], result.at("teams").at("blue").at("deaths").get<int>());
  EXPECT_EQ(counts["spawn red"], result.at("teams").at("red").at("spawned").get<int>());
  EXPECT_GT(counts["capture red"] * counts["task red"] * counts["death blue"], 0);
  EXPECT_EQ(event.at("type").dump(), R"("end")");
  EXPECT_EQ(event.at("winner").dump(), result.at("winner").dump());
}

TEST_F(RunCommand, GivesOneHashHoweverItIsRun) {
  const std::string hash = result_of("sitrep run fight.yaml --for 30s --threads 1").at("hash");
  const Json portable = result_of("SITREP_SIMD=off sitrep run fight.yaml --for 30s --threads 7 --picture p.png");
  EXPECT_EQ(portable.at("hash").get<std::string>(), hash);
  EXPECT_EQ(portable.at("cost").at("simd").get<std::string>(), "off");
  EXPECT_NE(result_of("sitrep run fight.yaml --for 30s --seed 2").at("hash").get<std::string>(), hash);
  EXPECT_THAT(read("p.png"), StartsWith("\x89PNG"));
}

TEST_F(RunCommand, ResumesWhereItWasSavedWithoutTheMission) {
  const Json whole = result_of("sitrep run fight.yaml --for 30s --trace whole.csv --events whole.jsonl");
  result_of("sitrep run fight.yaml --for 20s --trace 1.csv --events 1.jsonl --save s");
  const Json rest = result_of("rm fight.yaml; sitrep run --resume s --for 10s --trace 2.csv --events 2.jsonl --save s");
  EXPECT_EQ(rest.at("hash").dump(), whole.at("hash").dump());
  EXPECT_EQ(shell("cat 1.csv; tail -n +2 2.csv").out, read("whole.csv"));
  EXPECT_EQ(read("1.jsonl") + read("2.jsonl"), read("whole.jsonl"));
  EXPECT_EQ(result_of("sitrep run --resume s --for 0").at("ticks").dump(), "600");
}

TEST_F(RunCommand, StillWritesItsFilesAfterCtrlC) {
  // The trace's first bytes come through the pipe only once the battle is under way.
  const Printed printed = shell(
      "mkfifo pipe; sitrep run still.yaml --trace pipe --save s --picture p.png --json & "
      "{ head -c 1; kill -INT $!; cat; } <pipe >/dev/null; wait $!");
  ASSERT_EQ(printed.status, 0) << printed.err;
  const Json result = Json::parse(printed.out);
  EXPECT_TRUE(result.at("interrupted").get<bool>());
  EXPECT_EQ(result_of("sitrep run --resume s --for 0").at("hash").dump(), result.at("hash").dump());
  EXPECT_EQ(listing(), "fight.yaml p.png pipe s still.yaml");
}

TEST_F(RunCommand, HarmsNoFileWhenItFails) {
  write("old.csv", "old");
  const std::string mission = read("fight.yaml");
  const std::map<std::string, std::string> causes{
      {"fight.yaml --set bots.respwan=1", "unknown key"},
      {"fight.yaml --save absent/s", "absent/s: error: cannot write it"},
      {"fight.yaml --events /dev/full", "/dev/full: error: cannot write it"},
      {"fight.yaml --save ../work/fight.yaml", "which the mission is made from"},
      {"fight.yaml --events ./old.csv", "which --events writes"},
      {"fight.yaml --picture still.yaml", "named like a mission"},
      {"fight.yaml --events - --json", "which --json writes"},
      {"--resume fight.yaml", "fight.yaml: error:"},
      {"absent.yaml", "absent.yaml: error: cannot read"},
  };
  for (const auto& [arguments, cause] : causes) {
    const Printed printed = shell("sitrep run --trace old.csv " + arguments);
    EXPECT_EQ(printed.status, 1) << arguments;
    EXPECT_THAT(printed.err, HasSubstr(cause));
  }
  EXPECT_EQ(read("old.csv"), "old");
  EXPECT_EQ(read("fight.yaml"), mission);
  EXPECT_EQ(listing(), "fight.yaml old.csv still.yaml");
}

TEST_F(RunCommand, WritesThroughLinksAndRedirections) {
  write("log", "before\n");
  write("real.csv", "old");
  shell("ln -s real.csv link.csv; sitrep run still.yaml --for 0 --trace link.csv --events /dev/stdout >>log");
  EXPECT_THAT(read("real.csv"), StartsWith("t,id,"));
  EXPECT_THAT(read("log"), StartsWith("before\n{\"t\":0,"));
}

TEST_F(RunCommand, ExitsWithTwoOnBadUsage) {
  for (const std::string arguments :
       {"", "fight.yaml --resume s", "fight.yaml still.yaml", "fight.yaml --for soon", "fight.yaml --for -1",
        "fight.yaml --seed -1", "fight.yaml --threads 0", "fight.yaml --set bots", "fight.yaml --sead 1"}) {
    const Printed printed = shell("sitrep run " + arguments);
    EXPECT_EQ(printed.status, 2) << arguments;
    EXPECT_EQ(printed.out, "");
  }
}

}  // namespace
}  // namespace sitrep
