#include "battle/recording/recorder.hpp"
#include "server/served.hpp"

namespace sitrep::server {
namespace {

/// Recordings that something else writes while they are watched.
class ChangingFiles : public Served {
 protected:
  ChangingFiles() { run("sitrep run site/ford.yaml --seed 2 --for 20s --record other.sitrep"); }

  void run(const std::string& command) {
    const Printed printed = shell(command);
    EXPECT_EQ(printed.status, 0) << printed.err;
  }

  void start_recording(const std::string& path) {
    Diagnostics diagnostics;
    battle_ =
        std::make_unique<Battle>(open_mission({.path = "ford.yaml", .files = {{"ford.yaml", ford}}}, diagnostics), 1);
    recorder_ = Recorder::start(folder() / path, *battle_).value();
  }

  void record_up_to(Tick tick) {
    while (battle_->state().tick < tick) {
      battle_->step();
      recorder_->record(*battle_);
    }
    ASSERT_TRUE(recorder_->flush(*battle_));
  }

  void finish_recording() { ASSERT_TRUE(recorder_->finish(*battle_)); }
  /// As a writer that is killed does.
  void abandon_recording() { recorder_.reset(); }

  void expect_moved_after(const std::string& id, const std::string& command) {
    SCOPED_TRACE(command);
    Viewer viewer = watch(id);
    viewer.await({{"type", "status"}});
    run(command);
    viewer.await({{"type", "moved"}, {"battle", id}, {"cause", "replace"}});
    EXPECT_EQ(get("/api/battle?battle=" + id)["seed"], "2");
    EXPECT_EQ(watch(id).await({{"type", "status"}})["live"], false);
  }

 private:
  std::unique_ptr<Battle> battle_;
  std::unique_ptr<Recorder> recorder_;
};

TEST_F(ChangingFiles, ViewersAreMovedWhenARecordingIsReplaced) {
  serve({.path = "site"});
  for (const char* command :
       {"sitrep run site/ford.yaml --seed 2 --for 20s --record site/a.sitrep", "cp other.sitrep site/a.sitrep"}) {
    run("sitrep run site/ford.yaml --for 5s --record site/a.sitrep");
    expect_moved_after("folder/a.sitrep", command);
  }
}

TEST_F(ChangingFiles, SoAreThoseOfOneThatWasNeverClosed) {
  start_recording("site/a.sitrep");
  record_up_to(100);
  abandon_recording();
  serve({.path = "site"});
  expect_moved_after("folder/a.sitrep", "cp other.sitrep site/a.sitrep");
}

TEST_F(ChangingFiles, SoAreThoseOfOneThatTheServerFought) {
  serve({.path = "site/ford.yaml", .state = "kept"});
  EXPECT_EQ(post("stop", {{"battle", home()}}).status, 200);
  expect_moved_after(home(), "sitrep run site/ford.yaml --seed 2 --for 20s --record kept/ford-1.sitrep");
}

TEST_F(ChangingFiles, ViewersOfARemovedRecordingAreToldAndWaitForTheNext) {
  run("cp other.sitrep site/a.sitrep");
  serve({.path = "site"});
  Viewer viewer = watch("folder/a.sitrep");
  run("rm site/a.sitrep");
  EXPECT_THAT(viewer.await({{"type", "error"}})["error"], HasSubstr("removed"));
  run("cp other.sitrep site/a.sitrep");
  viewer.await({{"type", "moved"}, {"cause", "replace"}});
}

TEST_F(ChangingFiles, ARecordingThatGrowsMovesNobody) {
  start_recording("site/a.sitrep");
  serve({.path = "site"});
  Viewer viewer = watch("folder/a.sitrep");
  for (const Tick tick : {100, 700, 1200}) {
    record_up_to(tick);
    if (tick == 1200) finish_recording();
    for (json message; message["last_tick"] != tick;) {
      message = viewer.await(json::object());
      ASSERT_NE(message["type"], "moved");
    }
  }
  viewer.send({{"do", "seek"}, {"tick", 1200}});
  viewer.await_frame(1200);
}

TEST_F(ChangingFiles, PlayingAtTheEndOfOneThatWasNeverClosedStartsAgain) {
  start_recording("site/a.sitrep");
  record_up_to(400);
  abandon_recording();
  serve({.path = "site"});
  Viewer viewer = watch("folder/a.sitrep", "&tick=400");
  viewer.await({{"tick", 400}, {"playing", false}});
  viewer.send({{"do", "play"}});
  EXPECT_LT(viewer.await({{"playing", true}})["tick"], 400);
}

}  // namespace
}  // namespace sitrep::server
