#include <thread>

#include "battle/recording/camera.hpp"
#include "battle/recording/snapshot_codec.hpp"
#include "server/battles/pace.hpp"
#include "server/served.hpp"

namespace sitrep::server {
namespace {

class Streaming : public Served {
 protected:
  /// Whether a frame has its actors where a run of the mission with no server has them.
  static void expect_true_to_the_battle(std::string_view frame) {
    Diagnostics diagnostics;
    Battle battle(open_mission({.path = "ford.yaml", .files = {{"ford.yaml", ford}}}, diagnostics), 1);
    const Snapshot sent = decode_snapshot(frame, battle.theatre().mission()).value();
    while (battle.state().tick < sent.tick) battle.step();
    const auto place = [](const ActorView& actor) { return std::tuple(actor.id, actor.x, actor.y, actor.health); };
    Camera camera;
    EXPECT_FALSE(sent.actors.empty());
    EXPECT_TRUE(std::ranges::equal(sent.actors, camera.take(battle).actors, {}, place, place));
  }

  /// Runs the home battle past `tick`, pauses it and gives the tick that it came to rest at.
  int pause_after(Viewer& viewer, int tick) {
    viewer.send({{"do", "speed"}, {"speed", 8}});
    viewer.await_tick(tick);
    viewer.send({{"do", "pause"}});
    viewer.await({{"playing", false}});
    // A tick may still be under way. A battle at rest has recorded all that it shows.
    while (true) {
      const int shown = watch(home()).await({{"type", "status"}})["tick"];
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
      if (get("/api/timeline?battle=" + home())["last_tick"] == shown) return shown;
    }
  }
};

TEST_F(Streaming, AnOperatorPausesAndStepsTheBattleForEveryone) {
  serve();
  Viewer driver = drive(home());
  Viewer guest = watch(home());
  const int tick = pause_after(driver, 40);
  for (int step = 1; step <= 3; ++step) {
    driver.send({{"do", "step"}});
    guest.await({{"tick", tick + step}, {"playing", false}, {"following", true}, {"speed", 8}});
    expect_true_to_the_battle(guest.await_frame(tick + step));
  }
  driver.send({{"do", "play"}});
  EXPECT_EQ(guest.await_tick(tick + 20)["playing"], true);
}

TEST_F(Streaming, AViewerRewindsALiveBattleAndComesBack) {
  serve();
  Viewer viewer = drive(home());
  const int tick = pause_after(viewer, 100);
  viewer.send({{"do", "seek"}, {"tick", 60}});
  viewer.await({{"tick", 60}, {"last_tick", tick}, {"following", false}, {"live", true}, {"playing", false}});
  expect_true_to_the_battle(viewer.await_frame(60));

  viewer.send({{"do", "live"}});
  viewer.await({{"tick", tick}, {"following", true}});
  viewer.await_frame(tick);
}

TEST_F(Streaming, AReplayThatCatchesUpFollowsTheBattleAgain) {
  serve();
  Viewer viewer = watch(home());
  viewer.await_tick(20);
  viewer.send({{"do", "pause"}});
  viewer.send({{"do", "seek"}, {"tick", 0}});
  viewer.await({{"tick", 0}, {"following", false}});
  viewer.send({{"do", "speed"}, {"speed", 16}});
  viewer.send({{"do", "play"}});
  EXPECT_EQ(viewer.await({{"following", true}})["speed"], 1);
}

TEST_F(Streaming, ARecordingStartsAtALinksTickAndStepsFromSampleToSample) {
  ASSERT_EQ(shell("sitrep run site/ford.yaml --record site/old.sitrep").status, 0);
  serve({.path = "site/old.sitrep"});
  Viewer viewer = watch(home(), "&tick=401");
  const json status = viewer.await({{"type", "status"}});
  EXPECT_EQ(status["tick"], 401);
  EXPECT_EQ(status["last_tick"], 1200);
  EXPECT_EQ(status["playing"], false);
  EXPECT_EQ(status["live"], false);
  expect_true_to_the_battle(viewer.await_frame(400));

  viewer.send({{"do", "step"}});
  viewer.await_frame(402);
  viewer.send({{"do", "step"}, {"back", true}});
  viewer.await_frame(400);
  viewer.send({{"do", "seek"}, {"tick", 99'999}});
  viewer.await_frame(1200);
  viewer.send({{"do", "play"}});
  EXPECT_LT(viewer.await({{"playing", true}})["tick"], 1200) << "playing at the end starts again";
}

TEST_F(Streaming, ABattleEndsAsItWouldWithNoServer) {
  serve({.path = "site/ford.yaml", .settings = {"mode.kill_score=7"}, .seed = 5});
  Viewer viewer = watch(home());
  finish(home());
  const json status = viewer.await({{"live", false}, {"playing", false}, {"tick", 1200}});
  viewer.await_frame(1200);

  const json run = json::parse(shell("sitrep run site/ford.yaml --set mode.kill_score=7 --seed 5 --json").out);
  EXPECT_EQ(status["ending"], json({{"winner", run["winner"] == "red" ? 0 : 1}, {"reason", "time"}}));
  EXPECT_EQ(get("/api/timeline?battle=" + home())["scores"].back()["teams"],
            json({run["teams"]["red"]["score"], run["teams"]["blue"]["score"]}));
}

TEST_F(Streaming, AViewerThatReadsNothingHoldsNobodyUpAndMissesFrames) {
  serve({.path = "site/ford.yaml",
         .settings = {"teams.red.bots.count=3000", "bots.arrivals_per_tick=1000", "terrain.flat=[400, 400]",
                      "teams.red.spawns=[{ at: [200, 200], radius: 150 }]"}});
  Viewer stuck = watch(home());
  Viewer reader = drive(home());
  // Far more than the system buffers for a socket.
  while (reader.frame_bytes() < 3'000'000) reader.await({{"type", "status"}});
  EXPECT_EQ(post("stop", {{"battle", home()}}).status, 200);
  const int last = reader.await({{"live", false}})["last_tick"];
  stuck.await_frame(last);
  EXPECT_LT(stuck.frame_bytes(), reader.frame_bytes() / 2);
}

TEST_F(Streaming, AViewerThatAcknowledgesIsTwoFramesBehindAtMostAndGetsTheNewest) {
  ASSERT_EQ(shell("sitrep run site/ford.yaml --record site/old.sitrep").status, 0);
  serve({.path = "site/old.sitrep"});
  Viewer viewer = watch(home(), "&tick=0");
  viewer.await_frame(0);
  viewer.send({{"do", "hello"}, {"acks", true}});
  viewer.send({{"do", "speed"}, {"speed", 64}});
  viewer.send({{"do", "play"}});
  viewer.await_tick(1200);
  EXPECT_EQ(viewer.frames(), 2);

  viewer.client().acknowledge();
  viewer.await_frame(1200);
  for (int i = 0; i < 3; ++i) viewer.client().acknowledge();
  EXPECT_THAT(viewer.await({{"type", "error"}})["error"], HasSubstr("no frame left"));
}

TEST(Pace, FramesComeThirtyASecondOrWithinTheStreamsBudget) {
  const Clock::time_point now;
  EXPECT_NEAR(Seconds(next_frame_time(now, 500) - now).count(), 1.0 / 30, 1e-6);
  EXPECT_NEAR(Seconds(next_frame_time(now, 600'000) - now).count(), 0.5, 1e-6);
}

}  // namespace
}  // namespace sitrep::server
