#include <fmt/core.h>

#include "server/files/served_folder.hpp"
#include "server/files/shelf.hpp"
#include "server/limits.hpp"
#include "server/served.hpp"

namespace sitrep::server {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Not;

class Libraries : public Served {
 protected:
  std::map<std::string, json> entries(const char* list) {
    const json library = get("/api/library");
    std::map<std::string, json> by_id;
    for (const json& entry : library[list]) by_id[entry["id"]] = entry;
    return by_id;
  }
};

TEST_F(Libraries, ListTheFoldersMissionsAndTheSamples) {
  write("site/deep/a b+é.yml", ford);
  write("site/broken.yaml", "format: 1\nteams: {}\n");
  write("site/content.yaml", "format: 1\nweapons: {}\n");
  write("site/other.yaml", "jobs: []\n");
  write("site/.hidden/ford.yaml", ford);
  serve({.path = "site"});
  EXPECT_EQ(get("/api/server"), json::parse(R"({"protocol": 1, "operator": false, "folder": "site", "home": null})"));

  std::map<std::string, json> missions = entries("missions");
  EXPECT_EQ(missions["sample/skirmish.yaml"]["kind"], "sample");
  for (const auto& [id, entry] : missions) {
    if (id == "folder/broken.yaml") continue;
    EXPECT_EQ(get("/api/battle?battle=" + start("open", {{"mission", id}}))["name"], entry["name"]);
    post("stop", {{"battle", get("/api/library")["recordings"][0]["id"]}});
  }
  std::erase_if(missions, [](const auto& entry) { return entry.second["kind"] == "sample"; });
  EXPECT_THAT(missions, ElementsAre(testing::Key("folder/broken.yaml"), testing::Key("folder/deep/a b+é.yml"),
                                    testing::Key("folder/ford.yaml")));
  EXPECT_THAT(missions["folder/broken.yaml"]["error"], HasSubstr("terrain"));
  const json& entry = missions["folder/ford.yaml"];
  EXPECT_EQ(entry["size"], json({120, 60}));
  EXPECT_EQ(entry["teams"][0],
            json::parse(R"({"name": "red", "side": 0, "actors": 6, "spawns": [{"at": [10, 30], "radius": 5}]})"));
  EXPECT_EQ(entry["thumbnail"]["points"][1], json::parse(R"({"at": [90, 30], "radius": 8})"));
  EXPECT_EQ(entry["thumbnail"]["rows"][0], std::string(8, '#') + std::string(88, '.'))
      << "the wall is in the north-west";

  write("site/broken.yaml", ford);
  EXPECT_EQ(entries("missions")["folder/broken.yaml"]["error"], nullptr);
}

TEST_F(Libraries, OpenMissionsWithTheCommandLinesSettingsAndSeed) {
  serve({.path = "site", .settings = {"name=Set"}, .seed = 4});
  const json battle = get("/api/battle?battle=" + start("open", {{"mission", "folder/ford.yaml"}}));
  EXPECT_EQ(battle["name"], "Set");
  EXPECT_EQ(battle["seed"], "4");
}

TEST_F(Libraries, SayThatAFaultySettingCameFromTheCommandLine) {
  serve({.path = "site", .settings = {"bogus=1"}});
  EXPECT_THAT(post("open", {{"mission", "folder/ford.yaml"}}),
              AllOf(is_refused(422, "--set bogus=1 from the command line"), is_refused(422, "unknown key")));
}

TEST_F(Libraries, ListRecordingsAndNoticeOneThatIsReplaced) {
  ASSERT_EQ(shell("sitrep run site/ford.yaml --for 3s --record 'site/a b+c.sitrep'").status, 0);
  write("site/torn.sitrep", "not a recording");
  write("site/other.db", "not a recording");
  ASSERT_EQ(shell("cp site/a*.sitrep site/copy.db").status, 0);
  serve({.path = "site"});
  EXPECT_THAT(entries("recordings"), ElementsAre(testing::Key("folder/a b+c.sitrep"), testing::Key("folder/copy.db"),
                                                 testing::Key("folder/torn.sitrep")));
  EXPECT_EQ(entries("recordings")["folder/a b+c.sitrep"]["seconds"], 3);
  EXPECT_TRUE(entries("recordings")["folder/torn.sitrep"]["error"].is_string());
  EXPECT_THAT(
      request("GET", "/api/battle?battle=folder/torn.sitrep"),
      AllOf(is_refused(422, "folder/torn.sitrep"), is_refused(422, "not a"), Not(is_refused(422, folder().string()))));

  EXPECT_EQ(get("/api/battle?battle=folder%2Fa+b%2Bc.sitrep")["name"], "Ford");
  ASSERT_EQ(shell("sitrep run site/ford.yaml --for 3s --set name=Again --record 'site/a b+c.sitrep'").status, 0);
  EXPECT_EQ(get("/api/battle?battle=folder/a%20b%2Bc.sitrep")["name"], "Again");
}

TEST_F(Libraries, ListTheStateFoldersBattlesAtTheNextStart) {
  const Options options{.path = "site/ford.yaml", .state = "site/kept"};
  serve(options);
  const std::string first = home();
  finish(first);
  shut_down();
  EXPECT_EQ(shell("ls -A site/kept").out, "ford-1.sitrep\n");

  serve(options);
  std::map<std::string, json> recordings = entries("recordings");
  EXPECT_THAT(recordings, ElementsAre(testing::Key(first), testing::Key("battles/ford-2.sitrep")));
  EXPECT_EQ(recordings[first]["seconds"], 60);
  EXPECT_EQ(recordings[first]["live"], false);
  EXPECT_FALSE(get("/api/why?tick=40&actor=1&battle=" + first)["decisions"].empty());
}

TEST_F(Libraries, OnlyATemporaryShelfLosesItsOldestRecordings) {
  Shelf temporary({});
  Shelf kept(folder() / "kept");
  std::vector<std::string> ids;
  for (int i = 0; i < limits::temporary_recordings + 3; ++i) {
    ids.push_back(temporary.reserve("ford.yaml"));
    kept.reserve("missions/-a b.yaml");
  }
  kept.trim({});
  EXPECT_EQ(kept.list().size(), ids.size());
  EXPECT_EQ(kept.list()[0], "battles/a-b-1.sitrep");
  temporary.trim({ids[1]});
  ids.erase(ids.begin() + 2);
  ids.erase(ids.begin());
  EXPECT_EQ(temporary.list(), ids);
}

TEST_F(Libraries, ATemporaryShelfKeepsWithinItsBytes) {
  Shelf shelf({});
  std::vector<std::string> ids(4);
  for (std::string& id : ids) {
    id = shelf.reserve("ford.yaml");
    // Such a file is one hole, and takes no room.
    std::filesystem::resize_file(shelf.path_of(id), limits::temporary_bytes / 2);
  }
  shelf.trim({ids[0]});
  EXPECT_THAT(shelf.list(), ElementsAre(ids[0], ids[2], ids[3]));
}

TEST_F(Libraries, KeepTheLatestTemporaryBattlesAndAnyThatIsWatched) {
  serve();
  const std::string watched = home();
  const Viewer viewer = watch(watched);
  const std::string dropped = start("restart", {{"battle", watched}});
  std::string battle = dropped;
  for (int i = 0; i < limits::temporary_recordings; ++i) battle = start("restart", {{"battle", battle}});
  const std::map<std::string, json> recordings = entries("recordings");
  EXPECT_EQ(recordings.size(), limits::temporary_recordings + 1);
  EXPECT_TRUE(recordings.contains(watched));
  EXPECT_THAT(request("GET", "/api/battle?battle=" + dropped), is_refused(404, "--state"));
}

TEST_F(Libraries, GiveNoTemporaryIdOfAnEarlierStart) {
  serve();
  const std::string earlier = home();
  serve();
  EXPECT_THAT(request("GET", "/api/battle?battle=" + earlier), is_refused(404, "--state"));
}

TEST_F(Libraries, LeaveOutTheDeepestFilesOfAHugeFolder) {
  write("site/deep/deeper/ford.yaml", ford);
  const ServedFolder site(folder() / "site");
  // With the two missions and the two folders, these come to the limit.
  for (int i = 4; i < limits::folder_entries; ++i) {
    std::filesystem::create_hard_link(folder() / "site/ford.yaml", folder() / fmt::format("site/deep/{}", i));
  }
  EXPECT_EQ(site.list().back(), "folder/deep/deeper/ford.yaml");
  write("site/more.yaml", ford);
  const std::vector<std::string> ids = site.list();
  EXPECT_EQ(ids[1], "folder/more.yaml");
  EXPECT_EQ(ids.back(), "folder/deep/9999");
}

}  // namespace
}  // namespace sitrep::server
