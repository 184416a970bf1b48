#include "server/files/shelf.hpp"
#include "server/limits.hpp"
#include "server/served.hpp"

namespace sitrep::server {
namespace {

using testing::ElementsAre;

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
  EXPECT_EQ(entry["teams"][0], json({{"name", "red"}, {"side", 0}, {"actors", 6}}));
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
  EXPECT_THAT(request("GET", "/api/battle?battle=folder/torn.sitrep"), is_refused(422, "torn.sitrep"));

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
  for (Shelf* shelf : {&temporary, &kept}) {
    for (int i = 0; i < limits::temporary_recordings + 3; ++i) shelf->reserve("missions/-a b.yaml");
    shelf->trim({"battles/a-b-2.sitrep"});
  }
  EXPECT_EQ(kept.list().size(), limits::temporary_recordings + 3);
  EXPECT_EQ(temporary.list().size(), limits::temporary_recordings + 1);
  EXPECT_EQ(temporary.list()[0], "battles/a-b-2.sitrep");
  EXPECT_EQ(temporary.list()[1], "battles/a-b-4.sitrep");
}

}  // namespace
}  // namespace sitrep::server
