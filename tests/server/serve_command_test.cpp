#include "server/served.hpp"

namespace sitrep::server {
namespace {

using ServeCommand = Served;

/// Serves in the background, and interrupts that once it has printed its address and `meanwhile` has run.
std::string serve_until(const std::string& arguments, const std::string& meanwhile) {
  return "mkdir tmp; TMPDIR=$PWD/tmp timeout 120 sitrep serve --port 0 " + arguments +
         " >address 2>log & server=$!; until [ -s address ] || ! kill -0 $server; do sleep 0.05; done; " + meanwhile +
         "; kill -INT $server; wait $server";
}

TEST_F(ServeCommand, PrintsItsAddressAndLeavesNothingBehindWhenInterrupted) {
  const Printed printed = shell(serve_until("site/ford.yaml", "stat -c %a tmp/*; ls tmp/*/*.sitrep | wc -l"));
  EXPECT_EQ(printed.status, 0) << read("log");
  EXPECT_THAT(read("address"), testing::MatchesRegex("http://127\\.0\\.0\\.1:[0-9]+/#token=[0-9a-f]{32}\n"));
  EXPECT_EQ(printed.out, "700\n1\n") << "a private folder, with the recording";
  EXPECT_EQ(shell("ls -A tmp").out, "");
}

TEST_F(ServeCommand, ReloadsAnEditAndKeepsBothBattlesInItsStateFolder) {
  const std::string edit =
      "sed -i s/Ford/Weir/ site/ford.yaml; until grep -q reloaded log || ! kill -0 $server; do sleep 0.05; done";
  EXPECT_EQ(shell(serve_until("site/ford.yaml --state kept", edit)).status, 0) << read("log");
  EXPECT_EQ(shell("ls -A kept").out, "ford-1.sitrep\nford-2.sitrep\n");
}

TEST_F(ServeCommand, SaysThatAPortIsInUse) {
  serve({.path = "site"});
  const std::string port = server().authority().substr(server().authority().find(':') + 1);
  const Printed printed = shell("sitrep serve site --port " + port);
  EXPECT_EQ(printed.status, 1);
  EXPECT_THAT(printed.err, HasSubstr("port " + port + " of 127.0.0.1: it is in use; choose another with --port"));
}

TEST_F(ServeCommand, RefusesBadInputBeforeItPrintsAnAddress) {
  ASSERT_EQ(shell("sitrep run site/ford.yaml --for 1s --record old.db && head -c 50 old.db >torn.db").status, 0);
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"missing.yaml", 1, "cannot read \"missing.yaml\""},
      {"missing/ford.yaml", 1, "cannot serve the folder \"missing\""},
      {"torn.db", 1, "truncated"},
      {"missing.sitrep", 1, "no recording"},
      {"site/ford.yaml --set mode.score_limt=1", 1, "did you mean \"score_limit\""},
      {"old.db --seed 2", 1, "cannot change a recording"},
      {"site --state site/ford.yaml", 1, "cannot keep recordings in \"site/ford.yaml\""},
      {"site --allow-host a/b", 1, "not a host name"},
      {"site --set nothing", 2, "PATH=VALUE"},
      {"site --port 65536", 2, "from 0 to 65535"},
  };
  for (const auto& [arguments, status, words] : cases) {
    const Printed printed = shell("timeout 60 sitrep serve --port 0 " + arguments);
    EXPECT_EQ(printed.status, status) << arguments;
    EXPECT_THAT(printed.err, HasSubstr(words));
    EXPECT_EQ(printed.out, "");
  }
}

}  // namespace
}  // namespace sitrep::server
