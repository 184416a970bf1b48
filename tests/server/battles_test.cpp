#include <fmt/core.h>

#include "server/limits.hpp"
#include "server/served.hpp"

namespace sitrep::server {
namespace {

class Battles : public Served {
 protected:
  json ask(const std::string& route, const std::string& battle, const std::string& more = {}) {
    return get(fmt::format("/api/{}?battle={}{}", route, battle, more));
  }

  /// An edit is taken up when two looks in a row find it the same.
  void notice_edits() {
    server().reload_edited();
    server().reload_edited();
  }
};

TEST_F(Battles, AreDescribedAsTheirMissionIs) {
  serve({.path = "site/ford.yaml", .seed = UINT64_MAX});
  const json battle = ask("battle", home());
  EXPECT_EQ(battle["name"], "Ford");
  EXPECT_EQ(battle["seed"], "18446744073709551615");
  EXPECT_EQ(battle["mode"]["time_limit"], 60);
  EXPECT_EQ(battle["terrain"], json({{"width", 120}, {"height", 60}, {"cell", 1}}));
  EXPECT_EQ(battle["sides"], json::parse(R"([{"teams": [0]}, {"teams": [1]}])"));
  EXPECT_EQ(battle["teams"][1],
            json::parse(R"({"name": "blue", "side": 1, "bots": 4, "spawns": [{"at": [110, 30], "radius": 5}]})"));
  EXPECT_EQ(battle["points"][0], json::parse(R"({"name": "West", "at": [30, 30], "radius": 8})"));

  const std::string cells = request("GET", "/api/terrain?battle=" + home()).body;
  ASSERT_EQ(cells.size(), 120 * 60);
  EXPECT_EQ(battle["grounds"][cells[0]]["name"], "open");
  EXPECT_EQ(battle["grounds"][cells[59 * 120]]["name"], "wall");
}

TEST_F(Battles, TellTheirMarksAndDeathsAsARunDoes) {
  serve();
  finish(home());
  std::vector<json> deaths;
  int marks = 0;
  std::istringstream lines(shell("sitrep run site/ford.yaml --events -").out);
  for (std::string line; std::getline(lines, line);) {
    const json event = json::parse(line);
    if (event["type"] == "death") deaths.push_back(event);
    marks += event["type"] == "capture" || event["type"] == "neutralise" || event["type"] == "end" ? 1 : 0;
  }
  ASSERT_GT(deaths.size(), 2);
  EXPECT_EQ(ask("timeline", home())["marks"].size(), marks);
  EXPECT_EQ(ask("timeline", home(), "&from=1200")["marks"].back()["type"], "end");
  EXPECT_EQ(ask("deaths", home())["deaths"].size(), deaths.size());
  const json latest = ask("deaths", home(), "&most=1")["deaths"];
  ASSERT_EQ(latest.size(), 1);
  EXPECT_EQ(latest[0]["actor"], deaths.back()["actor"]);
  EXPECT_EQ(latest[0]["by"], deaths.back()["by"]);
  EXPECT_TRUE(ask("deaths", home(), "&to=5")["deaths"].empty());
}

TEST_F(Battles, ExplainAsSitrepWhyDoes) {
  ASSERT_EQ(shell("sitrep run site/ford.yaml --record site/old.sitrep").status, 0);
  serve({.path = "site"});
  const json why = ask("why", "folder/old.sitrep", "&tick=40&actor=1");
  EXPECT_FALSE(why["decisions"].empty());
  EXPECT_EQ(why, json::parse(shell("sitrep why site/old.sitrep --actor 1 --at 2s --json").out));
  EXPECT_EQ(ask("why", "folder/old.sitrep", "&tick=40&team=1&squad=1")["squad"]["team"], "blue");
  EXPECT_THAT(request("GET", "/api/why?battle=folder/old.sitrep&tick=40&actor=999"), is_refused(422, "999"));
  EXPECT_THAT(request("GET", "/api/why?battle=folder/old.sitrep&tick=1201&actor=1"), is_refused(422, "from 0 to 1200"));
}

TEST_F(Battles, AnswerAboutTheVeryTickThatALiveViewerSees) {
  serve();
  const int tick = watch(home()).await_tick(25)["tick"];
  EXPECT_FALSE(ask("why", home(), fmt::format("&tick={}&actor=1", tick))["decisions"].empty());

  const json routes = ask("routes", home(), "&tick=25")["routes"];
  ASSERT_EQ(routes.size(), 2) << "one for each squad";
  for (const json& walker : routes) {
    EXPECT_NEAR(walker["route"].front()[0], walker["team"] == 0 ? 10 : 110, 10);
    EXPECT_NEAR(walker["route"].back()[0], walker["team"] == 0 ? 30 : 90, 8);
  }
}

TEST_F(Battles, ABranchKeepsThePastAndHasAnotherFuture) {
  serve();
  const std::string parent = home();
  finish(parent);
  const std::string same = start("branch", {{"battle", parent}, {"tick", 101}});
  const std::string peaceful =
      start("branch", {{"battle", parent}, {"tick", 1}, {"seed", "9"}, {"settings", {"mode.capture_time=1h"}}});
  finish(same);
  finish(peaceful);
  EXPECT_EQ(ask("deaths", same), ask("deaths", parent));
  EXPECT_GT(ask("timeline", parent)["marks"].size(), 1);
  EXPECT_EQ(ask("timeline", peaceful)["marks"].size(), 1) << "only the end";

  const json battle = ask("battle", peaceful);
  EXPECT_EQ(battle["parent"], parent);
  EXPECT_EQ(battle["branched_at"], 1);
  EXPECT_EQ(battle["seed"], "9");
  EXPECT_THAT(post("branch", {{"battle", parent}, {"tick", 9}, {"settings", {"tick_rate=30"}}}),
              is_refused(422, "tick rate"));
  EXPECT_THAT(post("branch", {{"battle", parent}, {"tick", 1200}}), is_refused(422, R"("file":")" + parent + '"'));

  const json recordings = get("/api/library")["recordings"];
  EXPECT_EQ(recordings.size(), 3) << "a refused branch leaves no file";
  EXPECT_EQ(recordings[0]["branched_at"], 0.05);
  EXPECT_EQ(recordings[0]["seed"], "9");
  EXPECT_EQ(recordings[0]["settings"], json({"mode.capture_time=1h"}));
}

TEST_F(Battles, ABranchTakesEverySettingThatIsListedForIt) {
  serve();
  const json listed = ask("settings", home())["settings"];
  std::map<std::string, json> by_path;
  std::vector<std::string> settings;
  for (const json& setting : listed) {
    by_path[setting["path"]] = setting;
    const bool grows = setting["value"].is_number() && setting["value"].get<double>() + 1 <= setting["max"];
    const json value = grows ? json(setting["value"].get<int>() + 1) : setting["value"];
    settings.push_back(setting["path"].get<std::string>() + '=' + value.dump());
  }
  start("branch", {{"battle", home()}, {"tick", 0}, {"settings", settings}});
  EXPECT_EQ(by_path["mode.capture_time"]["value"], 6);
  EXPECT_EQ(by_path["mode.capture_time"]["unit"], "s");
  EXPECT_EQ(by_path["classes.rifleman.speed"]["value"], 3.5);
  EXPECT_FALSE(by_path.contains("teams.red.bots.count"));
}

TEST_F(Battles, ARestartMovesTheViewersAndLeavesTheOldBattleToLinks) {
  serve({.path = "site/ford.yaml", .settings = {"name=Set"}, .seed = 3});
  const std::string old = home();
  Viewer viewer = watch(old);
  const std::string fresh = start("restart", {{"battle", old}});
  viewer.await({{"type", "moved"}, {"battle", fresh}, {"cause", "restart"}});
  EXPECT_EQ(home(), fresh);
  EXPECT_EQ(ask("battle", fresh)["name"], "Set");
  EXPECT_EQ(ask("battle", fresh)["seed"], "3");
  EXPECT_EQ(watch(old, "&tick=0").await({{"type", "status"}})["live"], false);
}

TEST_F(Battles, AnEditToAnyOfItsFilesReloadsTheMission) {
  write("site/grid.yaml", mission_on("field.map") + "content: [more/arms.yaml]\n");
  write("site/field.map", open_map);
  write("site/more/arms.yaml", "format: 1\n");
  serve({.path = "site/grid.yaml"});
  const std::string first = home();
  notice_edits();
  EXPECT_EQ(home(), first);

  Viewer viewer = watch(first);
  write("site/more/arms.yaml", "format: 1\nclasses: { rifleman: { sight: 5 } }\n");
  notice_edits();
  viewer.await({{"type", "moved"}, {"battle", home()}, {"cause", "reload"}});
  EXPECT_EQ(ask("battle", home())["types"][0]["sight"], 5);

  // As an editor saves, and with neither the size nor the time changed.
  write("site/new.map", "type octile\nheight 2\nwidth 4\nmap\n...@\n....\n");
  ASSERT_EQ(shell("touch -r site/field.map site/new.map && mv site/new.map site/field.map").status, 0);
  notice_edits();
  const std::string cells = request("GET", "/api/terrain?battle=" + home()).body;
  EXPECT_NE(cells.back(), cells.front());
}

TEST_F(Battles, AReloadPlaysOnlyIfTheBattleWasNeitherPausedNorStopped) {
  serve();
  std::string text = ford;
  const auto status_after_an_edit = [&] {
    const std::string before = home();
    write("site/ford.yaml", text += "#\n");
    notice_edits();
    EXPECT_NE(home(), before);
    return watch(home()).await({{"type", "status"}});
  };
  finish(home());
  EXPECT_EQ(status_after_an_edit()["playing"], true) << "it had ended by itself";

  EXPECT_EQ(
      post("stop", {{"battle", start("restart", {{"battle", home()}, {"settings", {"mode.time_limit=1h"}}})}}).status,
      200);
  EXPECT_EQ(status_after_an_edit()["playing"], false);

  Viewer driver = drive(start("restart", {{"battle", home()}}));
  driver.await({{"playing", true}});
  driver.send({{"do", "pause"}});
  driver.await({{"playing", false}});
  const json status = status_after_an_edit();
  EXPECT_EQ(status["playing"], false);
  EXPECT_EQ(status["tick"], 0);
}

TEST_F(Battles, AFaultyEditIsShownAndLeavesTheBattleRunning) {
  serve();
  const std::string battle = home();
  Viewer viewer = watch(battle);
  EXPECT_TRUE(viewer.await({{"type", "diagnostics"}})["diagnostics"].empty());
  write("site/ford.yaml", ford + "content: [later.yaml]\n");
  notice_edits();
  const json fault = viewer.await({{"type", "diagnostics"}})["diagnostics"][0];
  EXPECT_EQ(fault["line"], 11);
  EXPECT_THAT(fault["message"], HasSubstr("later.yaml"));
  EXPECT_THAT(reported(), HasSubstr("ford.yaml:11:"));
  notice_edits();
  EXPECT_EQ(reported(), "") << "it is said once";
  EXPECT_EQ(watch(battle).await({{"type", "diagnostics"}})["diagnostics"][0], fault);
  EXPECT_EQ(viewer.await({{"type", "status"}})["live"], true);

  write("site/later.yaml", "format: 1\n");
  notice_edits();
  EXPECT_NE(viewer.await({{"type", "moved"}})["battle"], battle);
}

TEST_F(Battles, AtTheLimitTheLongestUnwatchedOneIsStopped) {
  serve({.path = "site"});
  std::vector<Viewer> viewers;
  viewers.reserve(limits::live_battles);
  const json mission{{"mission", "folder/ford.yaml"}, {"settings", {"mode.time_limit=1h"}}};
  const std::string unwatched = start("open", mission);
  std::string last;
  for (int i = 0; i < limits::live_battles; ++i) {
    last = start("open", mission);
    viewers.push_back(watch(last));
  }
  EXPECT_EQ(watch(unwatched).await({{"type", "status"}})["live"], false);
  EXPECT_THAT(post("open", mission), is_refused(503, "limit of 8 live battles"));

  EXPECT_EQ(post("stop", {{"battle", last}}).status, 200);
  viewers.back().await({{"live", false}});
  start("open", mission);
}

}  // namespace
}  // namespace sitrep::server
