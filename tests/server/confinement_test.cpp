#include "server/served.hpp"

namespace sitrep::server {
namespace {

using testing::Not;

/// Beside the served folder lie a mission, a map, content and a recording, all of which would load.
class Confinement : public Served {
 protected:
  Confinement() {
    write("private/secret.yaml", ford);
    write("private/secret.map", open_map);
    write("private/content.yaml", "format: 1\n");
    write("site/inner.map", open_map);
    write("site/grid.yaml", mission_on("inner.map"));
    write("site-next-door/secret.yaml", ford);
    const Printed made = shell(
        "sitrep run private/secret.yaml --for 1s --record private/secret.sitrep && ln -s ../private site/door && "
        "for kind in yaml map sitrep; do ln -s ../private/secret.$kind site/link.$kind; done");
    EXPECT_EQ(made.status, 0) << made.err;
  }

  [[nodiscard]] std::vector<std::string> ways_to(const std::string& extension) const {
    return {"../private/secret" + extension, (folder() / "private/secret").string() + extension,
            "door/secret" + extension, "link" + extension, "door/../private/secret" + extension};
  }
};

TEST_F(Confinement, NoIdLeadsOutOfTheFolder) {
  serve({.path = "site", .state = "state"});
  for (const std::string& path : ways_to(".yaml")) {
    EXPECT_THAT(post("open", {{"mission", "folder/" + path}}), is_refused(403, "outside the served folder")) << path;
  }
  EXPECT_THAT(post("open", {{"mission", "folder/../site-next-door/secret.yaml"}}), is_refused(403, "outside"));
  EXPECT_THAT(post("open", {{"mission", "sample/../private/secret.yaml"}}), is_refused(404, "no mission"));
  EXPECT_THAT(post("open", {{"mission", "folder/ford.yaml" + std::string(1, '\0')}}), is_refused(403, "null"));
  for (const char* path :
       {"../private/secret.sitrep", "%2e%2e%2fprivate%2Fsecret.sitrep", "door/secret.sitrep", "link.sitrep"}) {
    EXPECT_THAT(request("GET", std::string("/api/battle?battle=folder/") + path), is_refused(403, "outside")) << path;
    EXPECT_THAT(request("GET", std::string("/api/battle?battle=battles/") + path), is_refused(404, "no battle"))
        << path;
    EXPECT_EQ(Client(server().authority()).upgrade(std::string("/api/stream?battle=folder/") + path), 403) << path;
  }
}

TEST_F(Confinement, ARefusalDoesNotTellWhetherTheFileIsThere) {
  serve({.path = "site"});
  EXPECT_THAT(request("GET", "/api/battle?battle=folder/../private/missing.sitrep"), is_refused(403, "outside"));
  EXPECT_THAT(request("GET", "/api/battle?battle=folder/missing.sitrep"), is_refused(404, "there is no"));
}

TEST_F(Confinement, NoIdIsHiddenOrGoesByWayOfAnotherFolder) {
  ASSERT_EQ(shell("mkdir site/.hid && for to in b .b .hid/b; do cp private/secret.sitrep site/$to.sitrep; done").status,
            0);
  serve({.path = "site", .state = "site"});
  get("/api/battle?battle=folder/b.sitrep");
  for (const std::string& way :
       std::vector<std::string>{"../private/../site/", "../absent/../site/", "./", ".", ".hid/", "/"}) {
    EXPECT_THAT(request("GET", "/api/battle?battle=folder/" + way + "b.sitrep"), is_refused(403, "hidden or outside"))
        << way;
  }
  EXPECT_THAT(request("GET", "/api/battle?battle=battles/.b.sitrep"), is_refused(404, "no battle"));
}

TEST_F(Confinement, AHiddenFileOpensIfTheOperatorNamesIt) {
  write("site/.hid/.ford.yaml", ford);
  ASSERT_EQ(shell("cp private/secret.sitrep site/.hid/.b.sitrep").status, 0);
  serve({.path = "site/.hid/.b.sitrep"});
  EXPECT_EQ(get("/api/battle?battle=" + home())["name"], "Ford");
  EXPECT_THAT(post("open", {{"mission", "folder/.ford.yaml"}}), is_refused(403, "hidden"));
  serve({.path = "site/.hid/.ford.yaml"});
  start("restart", {{"battle", home()}});
}

TEST_F(Confinement, NoFileOfTheDiskIsServedAsAPage) {
  serve({.path = "site"});
  for (const char* target : {"/ford.yaml", "/../private/secret.yaml", "/assets/%2e%2e/%2e%2e/private/secret.yaml"}) {
    EXPECT_THAT(request("GET", target), is_refused(404, "no route")) << target;
  }
}

TEST_F(Confinement, TheLibraryListsNothingThatALinkLeadsOutTo) {
  serve({.path = "site"});
  EXPECT_THAT(get("/api/library").dump(), Not(AnyOf(HasSubstr("link."), HasSubstr("secret"))));
}

TEST_F(Confinement, AMissionOfTheFolderNamesNoFileOutsideIt) {
  serve({.path = "site"});
  std::vector<std::string> paths = ways_to(".map");
  paths.emplace_back(R"(..\private\secret.map)");
  for (const std::string& path : paths) {
    write("site/stray.yaml", mission_on("'" + path + "'"));
    EXPECT_THAT(post("open", {{"mission", "folder/stray.yaml"}}), is_refused(422, "outside the served folder")) << path;
  }
}

TEST_F(Confinement, NoSettingOfARequestNamesAFileOutsideIt) {
  serve({.path = "site/grid.yaml"});
  const std::string battle = home();
  for (const char* setting :
       {"terrain.grid=../private/secret.map", "terrain.grid=link.map", "content=[door/content.yaml]"}) {
    const std::map<std::string, json> bodies{{"open", {{"mission", "folder/grid.yaml"}}},
                                             {"restart", {{"battle", battle}}},
                                             {"branch", {{"battle", battle}, {"tick", 0}}}};
    for (auto [route, body] : bodies) {
      body["settings"] = {setting};
      EXPECT_THAT(post(route, body), is_refused(422, "will not read")) << route << ' ' << setting;
    }
  }
  const std::string absolute = "content=['" + (folder() / "private/content.yaml").string() + "']";
  EXPECT_THAT(post("open", {{"mission", "sample/skirmish.yaml"}, {"settings", {absolute}}}),
              is_refused(422, "will not read"));
}

TEST_F(Confinement, ARecordingNamesNoFileThatItDoesNotHold) {
  ASSERT_EQ(shell("sitrep run \"$PWD/private/secret.yaml\" --for 1s --record site/gift.sitrep").status, 0);
  serve({.path = "site/gift.sitrep"});
  json body{{"battle", home()}, {"settings", {"content=[content.yaml]"}}};
  EXPECT_THAT(post("restart", body), is_refused(422, "will not read"));
  body["tick"] = 0;
  EXPECT_THAT(post("branch", body), is_refused(422, "will not read"));
}

TEST_F(Confinement, TheOperatorsOwnMissionOpensTheFilesThatItNamesAndNoOthers) {
  write("site/own.yaml", mission_on("../private/secret.map"));
  serve({.path = "site/own.yaml"});
  start("open", {{"mission", "folder/own.yaml"}});
  start("restart", {{"battle", home()}, {"settings", {"friendly_fire=true"}}});
  EXPECT_THAT(post("restart", {{"battle", home()}, {"settings", {"content=[../private/content.yaml]"}}}),
              is_refused(422, "outside the served folder"));
}

TEST_F(Confinement, FollowsALinkThatStaysInsideButReadsNoPipe) {
  ASSERT_EQ(shell("ln -s inner.map site/alias.map && mkfifo site/pipe.map site/pipe.yaml").status, 0);
  serve({.path = "site"});
  start("open", {{"mission", "folder/grid.yaml"}, {"settings", {"terrain.grid=alias.map"}}});
  EXPECT_THAT(post("open", {{"mission", "folder/grid.yaml"}, {"settings", {"terrain.grid=pipe.map"}}}),
              is_refused(422, "not an ordinary file"));
  EXPECT_THAT(get("/api/library").dump(), Not(HasSubstr("pipe")));
}

}  // namespace
}  // namespace sitrep::server
