#include "server/http/gate.hpp"
#include "server/limits.hpp"
#include "server/served.hpp"

namespace sitrep::server {
namespace {

using testing::Not;
using Safety = Served;

TEST_F(Safety, ListensOnLoopbackUnlessToldOtherwise) {
  serve();
  EXPECT_THAT(server().authority(), testing::StartsWith("127.0.0.1:"));
  EXPECT_TRUE(server().is_loopback());
  EXPECT_THAT(fault_of({.path = "site", .address = "everywhere"}), HasSubstr("give an IP address"));
}

TEST_F(Safety, EachServerHasATokenOfItsOwnWhichNoAnswerHolds) {
  serve();
  const std::string first = server().token();
  serve();
  EXPECT_THAT(server().token(), testing::MatchesRegex("[0-9a-f]{32}"));
  EXPECT_NE(server().token(), first);
  for (const char* target : {"/", "/api/server", "/api/library", "/missing"}) {
    EXPECT_THAT(request("GET", target, as_operator()).body, Not(HasSubstr(server().token())));
  }
  EXPECT_THAT(reported(), Not(HasSubstr(server().token())));
}

TEST_F(Safety, ChangingAnythingNeedsTheToken) {
  serve();
  const std::string battle = home();
  const std::string body = json{{"mission", "folder/ford.yaml"}, {"battle", battle}, {"tick", 0}}.dump();
  const std::string right = as_operator()["Authorization"];
  for (const std::string route : {"open", "branch", "restart", "stop"}) {
    for (const std::string& given :
         {std::string(), right.substr(0, right.size() - 1) + 'x', right + '0', server().token()}) {
      EXPECT_THAT(request("POST", "/api/" + route, {{"Authorization", given}}, body),
                  is_refused(403, "operator token"));
    }
  }
  const json recordings = get("/api/library")["recordings"];
  ASSERT_EQ(recordings.size(), 1);
  EXPECT_EQ(recordings[0]["live"], true);
  EXPECT_EQ(get("/api/server")["operator"], false);
  EXPECT_EQ(json::parse(request("GET", "/api/server", as_operator()).body)["operator"], true);
}

TEST_F(Safety, AViewerWithoutTheTokenMovesOnlyItsOwnPlayhead) {
  serve();
  Viewer guest = watch(home());
  guest.send({{"do", "hello"}, {"token", std::string(32, '0')}});
  EXPECT_THAT(guest.await({{"type", "error"}})["error"], HasSubstr("token is wrong"));
  guest.send({{"do", "speed"}, {"speed", 0.25}});
  guest.send({{"do", "live"}});
  guest.send({{"do", "step"}});
  const json status = guest.await({{"playing", false}});
  EXPECT_EQ(status["operator"], false);
  EXPECT_EQ(status["following"], false);

  const json battle = watch(home()).await_tick(status["last_tick"].get<int>() + 5);
  EXPECT_EQ(battle["playing"], true);
  EXPECT_EQ(battle["speed"], 1);
}

TEST_F(Safety, RefusesAForeignHost) {
  serve({.path = "site/ford.yaml", .hosts = {"Games.example"}});
  for (const char* host :
       {"other.example", "localhost.other.example", "127.0.0.1.other.example:80", "a@localhost", ""}) {
    EXPECT_THAT(request("GET", "/", {{"Host", host}}), is_refused(403, "--allow-host")) << host;
    EXPECT_EQ(Client(server().authority()).upgrade("/api/stream?battle=" + home(), {{"Host", host}}), 403) << host;
  }
  for (const char* host : {"localhost:9000", "LOCALHOST", "[::1]:80", "games.example:8420"}) {
    EXPECT_EQ(request("GET", "/", {{"Host", host}}).status, 200) << host;
  }
}

TEST_F(Safety, RefusesAForeignOriginEvenWithTheToken) {
  serve();
  const std::string stream = "/api/stream?battle=" + home();
  const std::string own = "http://" + server().authority();
  for (const std::string& origin :
       std::vector<std::string>{"http://other.example", "http://127.0.0.1:1", "null", own + '0'}) {
    Headers headers = as_operator();
    headers["Origin"] = origin;
    EXPECT_THAT(request("GET", "/api/library", headers), is_refused(403, "origin")) << origin;
    EXPECT_THAT(request("POST", "/api/stop", headers, json{{"battle", home()}}.dump()), is_refused(403, "origin"));
    EXPECT_EQ(Client(server().authority()).upgrade(stream, headers), 403) << origin;
  }
  EXPECT_EQ(Client(server().authority()).upgrade(stream, {{"Origin", own}}), 101);
}

TEST_F(Safety, AnotherSiteMayLinkToTheViewerButNotEmbedItsAnswers) {
  serve();
  EXPECT_EQ(request("GET", "/", {{"Sec-Fetch-Site", "cross-site"}}).status, 200);
  EXPECT_THAT(request("GET", "/api/library", {{"Sec-Fetch-Site", "cross-site"}}), is_refused(403, "another origin"));
}

TEST_F(Safety, EveryAnswerForbidsForeignContentAndReferrers) {
  serve();
  for (const char* target : {"/", "/api/library", "/missing"}) {
    Headers headers = request("GET", target).headers;
    EXPECT_THAT(headers["Content-Security-Policy"],
                AllOf(HasSubstr("default-src 'self'"), HasSubstr("frame-ancestors 'none'"), Not(HasSubstr("unsafe"))));
    EXPECT_EQ(headers["Referrer-Policy"], "no-referrer");
    EXPECT_EQ(headers["X-Content-Type-Options"], "nosniff");
  }
}

TEST_F(Safety, NamesTravelAsJsonText) {
  serve({.path = "site/ford.yaml", .settings = {R"(name='<img src=x> "\')"}});
  const Reply reply = request("GET", "/api/battle?battle=" + home());
  EXPECT_EQ(reply.headers.at("Content-Type"), "application/json");
  EXPECT_EQ(json::parse(reply.body)["name"], R"(<img src=x> "\)");
}

TEST_F(Safety, RefusesARequestOfMoreThan16Megabytes) {
  serve();
  std::string body = json{{"battle", home()}}.dump();
  body.resize(limits::request_bytes, ' ');
  EXPECT_EQ(request("POST", "/api/stop", as_operator(), body).status, 200);

  Headers headers = as_operator();
  headers["Content-Length"] = std::to_string(body.size() + 1);
  EXPECT_THAT(request("POST", "/api/stop", headers), is_refused(413, "limit of 16 MB"));

  Viewer viewer = watch(home());
  viewer.client().send(body + ' ');
  while (viewer.client().receive()) continue;
  EXPECT_THAT(viewer.client().close_reason(), HasSubstr("limit of 16 MB"));
}

TEST_F(Safety, RefusesHugeHeadersAndDeepOrCrowdedJson) {
  serve();
  EXPECT_THAT(request("GET", "/", {{"Cookie", std::string(40'000, 'x')}}), is_refused(413, "32 kB of headers"));
  EXPECT_THAT(request("POST", "/api/open", as_operator(), std::string(1000, '[')), is_refused(413, "64 levels"));
  EXPECT_THAT(post("open", {{"settings", std::vector<int>(20'000)}}), is_refused(413, "10000 values"));
}

TEST(Gate, AdmitsAHundredCommandsInAnySecondFromEachClient) {
  using namespace std::chrono_literals;
  Gate gate({});
  const Clock::time_point start;
  for (int i = 0; i < 100; ++i) gate.count_command("first", start + i * 5ms);
  EXPECT_THROW(gate.count_command("first", start + 999ms), Refusal);
  gate.count_command("second", start + 999ms);
  gate.count_command("first", start + 1000ms);
  EXPECT_THROW(gate.count_command("first", start + 1001ms), Refusal);
}

TEST_F(Safety, NamesTheLimitToAClientThatSendsTooManyCommands) {
  serve();
  Viewer viewer = watch(home());
  for (int i = 0; i < 2000; ++i) viewer.send({{"do", "live"}});
  EXPECT_THAT(viewer.await({{"type", "error"}})["error"], HasSubstr("limit of 100 commands a second"));

  Client client(server().authority());
  Reply reply{.status = 200};
  for (int i = 0; i < 2000 && reply.status == 200; ++i) reply = client.request("GET", "/api/server");
  EXPECT_THAT(reply, is_refused(429, "limit of 100 commands a second"));
}

TEST_F(Safety, RefusesConnectionsPastTheLimit) {
  serve({.path = "site"});
  std::vector<Client> idle;
  idle.reserve(limits::connections);
  for (int i = 0; i < limits::connections; ++i) idle.emplace_back(server().authority());
  EXPECT_THAT(request("GET", "/"), is_refused(503, "limit of 128 connections"));
  EXPECT_EQ(idle.back().request("GET", "/").status, 200);
}

TEST_F(Safety, RefusesAKeyThatItWouldIgnore) {
  serve();
  const std::string battle = home();
  EXPECT_THAT(post("open", {{"mission", "folder/ford.yaml"}, {"setings", {"name=A"}}}),
              is_refused(400, R"(did you mean \"settings\"?)"));
  EXPECT_THAT(post("restart", {{"battle", battle}, {"sead", 4}}), is_refused(400, R"(did you mean \"seed\"?)"));
  EXPECT_THAT(post("restart?seed=4", {{"battle", battle}}), is_refused(400, "in its body"));
  EXPECT_THAT(request("GET", "/api/deaths?mots=1&battle=" + battle), is_refused(400, "unknown key"));
  EXPECT_EQ(request("GET", "/api/server?").status, 200);
  EXPECT_THAT(request("GET", "/api/library?=1"), is_refused(400, "unknown key"));
  EXPECT_THAT(request("GET", "/api/why?tick=0&actor=1&team=0&battle=" + battle), is_refused(400, "either"));
  EXPECT_EQ(Client(server().authority()).upgrade("/api/stream?tik=0&battle=" + battle), 400);
  EXPECT_EQ(home(), battle);

  Viewer viewer = watch(battle);
  viewer.send({{"do", "step"}, {"bakc", true}});
  EXPECT_THAT(viewer.await({{"type", "error"}})["error"], HasSubstr(R"(did you mean "back"?)"));
}

TEST_F(Safety, SaysWhatIsWrongWithAMalformedRequest) {
  serve();
  const std::string battle = home();
  EXPECT_THAT(request("GET", "/api/battle"), is_refused(400, "battle"));
  EXPECT_THAT(request("GET", "/api/battle?battle=%zz"), is_refused(400, "percent-encode"));
  EXPECT_THAT(request("GET", "/api/routes?tick=-1&battle=" + battle), is_refused(400, "whole number"));
  EXPECT_THAT(request("GET", "/api/why?tick=0&squad=1&team=2&battle=" + battle), is_refused(400, "from 0 to 1"));
  EXPECT_THAT(request("GET", "/api/stop?battle=" + battle), is_refused(404, "no route"));
  EXPECT_THAT(request("POST", "/api/open", as_operator(), "{"), is_refused(400, "JSON object"));
  EXPECT_THAT(post("restart", {{"battle", battle}, {"settings", {1}}}), is_refused(400, "list of texts"));

  Viewer viewer = watch(battle);
  viewer.send({{"do", "paws"}});
  EXPECT_THAT(viewer.await({{"type", "error"}})["error"], HasSubstr("pause"));
  viewer.send({{"do", "speed"}, {"speed", 65}});
  EXPECT_THAT(viewer.await({{"type", "error"}})["error"], HasSubstr("from 0.25 to 64"));
}

}  // namespace
}  // namespace sitrep::server
