#include <cmath>
#include <map>

#include "battle/recording/recordings.hpp"

namespace sitrep {
namespace {

using namespace battles;
using testing::HasSubstr;
using Recordings = Recorded;

constexpr std::array deaths{EventType::death};

TEST_F(Recordings, RecordingChangesNothingAndLeavesOneFile) {
  const auto mission = mission_of(town(12));
  Battle unrecorded(mission, 1);
  run_for(unrecorded, 20);
  EXPECT_EQ(record(mission, 20).hash(), unrecorded.hash());
  const RecordingInfo info = sound(describe_recording(path_of("a.sitrep")));
  EXPECT_EQ(std::tie(info.name, info.first, info.last, info.seed, info.is_closed), std::tuple("test", 0, 400, 1, true));
  EXPECT_EQ(listing(), "a.sitrep");
}

TEST_F(Recordings, PlaysWhatACameraSawInAnyOrder) {
  const auto mission = mission_of(town(40));
  record(mission, 30);
  Battle battle(mission, 1);
  Camera camera;
  std::vector<Snapshot> seen{camera.take(battle)};
  while (battle.seconds() < 30) {
    battle.step();
    camera.note_shots(battle);
    if (battle.state().tick % 2 == 0) seen.push_back(camera.take(battle));
  }
  const auto recording = open();
  for (int i = 0; i < 300; ++i) {
    EXPECT_EQ(sound(recording->snapshot_after(2 * i)), seen[i + 1]) << i;
    const int far_off = i * 131 % 300;
    EXPECT_EQ(sound(recording->snapshot_at(2 * far_off + 1)), seen[far_off]) << far_off;
  }
  EXPECT_EQ(sound(recording->snapshot_at(-5)).tick, 0);
  EXPECT_EQ(sound(recording->snapshot_after(9999)).tick, 600);
}

TEST_F(Recordings, HasTheEventsAndTheScores) {
  const Battle battle = record(mission_of(town(30)), 42);
  const auto recording = open();
  const Events all = sound(recording->events(0, never, deaths, 100'000));
  ASSERT_EQ(std::ssize(all), total(battle, &TeamState::deaths));
  EXPECT_TRUE(std::ranges::is_sorted(all, {}, &Event::tick));
  EXPECT_EQ(std::ranges::count(all, 1, &Event::by_team), battle.state().teams[1].kills);
  const Events latest = sound(recording->events(0, never, deaths, 2));
  ASSERT_EQ(latest.size(), 2);
  EXPECT_EQ(latest.back().actor, all.back().actor);

  const std::vector<ScoreSample> scores = sound(recording->scores(700));
  ASSERT_EQ(scores.size(), 3);
  EXPECT_EQ(scores.back().tick, 840);
  EXPECT_EQ(scores.back().by_team[0], battle.state().sides[0].score);
}

TEST_F(Recordings, RestoresAnyTickWithTheCommandsThatWereGiven) {
  Battle battle(mission_of(town(12)), 1);
  const auto recorder = sound(Recorder::start(path_of("a.sitrep"), battle));
  play(battle, *recorder, 1);
  const std::vector<ActorId> ids = battle.state().actors.bodies.id;
  const std::vector<Command> commands{
      GiveOrder{ids[0], {.place = {10.1F, 10.7F}}}, GiveOrder{ids[1], {.place = {NAN, INFINITY}}},
      ReportBody{ids[2], {20.3F, 20, 1}, {0.1F, 0}}, ReportHit{ids[3], ids[4], 1, 33.3F}};
  std::map<Tick, std::uint64_t> hashes;
  while (battle.seconds() < 20) {
    const auto given = std::span(commands).first(battle.state().tick == 30 ? commands.size() : 0);
    battle.step(given);
    recorder->record(battle, given);
    hashes[battle.state().tick] = battle.hash();
  }
  sound(recorder->finish(battle));
  const auto recording = open();
  for (const Tick tick : {30, 31, 299, 300, 301, 400})
    EXPECT_EQ(sound(recording->battle_at(tick)).hash(), hashes[tick]) << tick;
  EXPECT_THAT(fault_of(recording->battle_at(401)), HasSubstr("runs from 0s to 20s"));
}

TEST_F(Recordings, AReaderFollowsAWriter) {
  Battle battle(mission_of(town(12)), 1);
  auto recorder = sound(Recorder::start(path_of("a.sitrep"), battle));
  auto recording = open();
  for (const Tick last : {7, 14, 21}) {
    play(battle, *recorder, 0.35);
    sound(recorder->flush(battle));
    EXPECT_EQ(sound(recording->info()).last, last);
    EXPECT_FALSE(sound(recording->info()).is_closed);
    EXPECT_EQ(sound(recording->snapshot_at(never)).tick, last);
    EXPECT_EQ(sound(recording->battle_at(last)).hash(), battle.hash());
  }
  sound(recorder->finish(battle));
  EXPECT_TRUE(sound(recording->info()).is_closed);
  recording.reset();
  recorder.reset();
  EXPECT_EQ(listing(), "a.sitrep");
}

TEST_F(Recordings, ACopyTakenWithoutTheLogPlaysUpToTheLastFlush) {
  Battle battle(mission_of(town(12)), 1);
  const auto recorder = sound(Recorder::start(path_of("a.sitrep"), battle));
  play(battle, *recorder, 17);
  sound(recorder->flush(battle));
  shell("cp a.sitrep b.sitrep");
  EXPECT_EQ(sound(open("b.sitrep")->battle_at(340)).hash(), battle.hash());
}

TEST_F(Recordings, ACopyPlaysWhereNoLogCanBeMadeBesideIt) {
  Battle battle(mission_of(town(12)), 1);
  const auto recorder = sound(Recorder::start(path_of("a.sitrep"), battle));
  play(battle, *recorder, 2);
  sound(recorder->flush(battle));
  // This stops even root, as a read-only folder would not.
  shell("cp a.sitrep 'b?%.sitrep'; mkdir 'b?%.sitrep-wal'");
  EXPECT_EQ(sound(open("b?%.sitrep")->battle_at(40)).hash(), battle.hash());
}

TEST_F(Recordings, OneThatIsBeingWrittenIsNotRecordedOver) {
  Battle battle(mission_of(town(12)), 1);
  const auto recorder = sound(Recorder::start(path_of("a.sitrep"), battle));
  Battle other(mission_of(town(12)), 2);
  EXPECT_THAT(fault_of(Recorder::start(path_of("a.sitrep"), other)), HasSubstr("is being recorded by another run"));
  play(battle, *recorder, 2);
  sound(recorder->flush(battle));
  EXPECT_THAT(fault_of(Recorder::start(path_of("a.sitrep"), other)), HasSubstr("is being recorded by another run"));
  sound(recorder->finish(battle));
  EXPECT_EQ(sound(open()->battle_at(40)).hash(), battle.hash());
}

class Branches : public Recorded {
 protected:
  Branches() { record(mission_of(town(12)), 40); }

  Battle play_on(const std::string& from, const Departure& departure, const std::string& to) const {
    Diagnostics diagnostics;
    std::optional<Branch> made = branch(*open(from), departure, path_of(to), {}, diagnostics);
    if (!made) throw std::runtime_error(text_of(diagnostics));
    play(made->battle, *made->recorder, 40 - made->battle.seconds());
    sound(made->recorder->finish(made->battle));
    return std::move(made->battle);
  }

  [[nodiscard]] std::string refusal_of(const Departure& departure) const {
    Diagnostics diagnostics;
    EXPECT_FALSE(branch(*open(), departure, path_of("b.sitrep"), {}, diagnostics));
    return text_of(diagnostics);
  }

  [[nodiscard]] std::uint64_t hash_at(const std::string& name, Tick tick) const {
    return sound(open(name)->battle_at(tick)).hash();
  }
};

TEST_F(Branches, WithNoChangeGiveTheSameBattle) {
  EXPECT_EQ(play_on("a.sitrep", {.tick = 333}, "b.sitrep").hash(), hash_at("a.sitrep", 800));
  EXPECT_EQ(sound(open("b.sitrep")->events(0, never, deaths, 9999)).size(),
            sound(open()->events(0, never, deaths, 9999)).size());
}

TEST_F(Branches, KeepThePastAndHaveAnotherFuture) {
  const Battle slowed = play_on("a.sitrep", {.tick = 333, .settings = {"classes.rifleman.speed=1"}}, "b.sitrep");
  EXPECT_NE(slowed.hash(), hash_at("a.sitrep", 800));
  EXPECT_EQ(hash_at("b.sitrep", 800), slowed.hash());
  EXPECT_EQ(hash_at("b.sitrep", 332), hash_at("a.sitrep", 332));
  EXPECT_EQ(sound(open("b.sitrep")->snapshot_at(332)), sound(open()->snapshot_at(332)));
  EXPECT_EQ(sound(open("b.sitrep")->battle_at(332)).theatre().type(0).speed, 3.5F);
  EXPECT_EQ(sound(open("b.sitrep")->battle_at(334)).theatre().type(0).speed, 1);
  EXPECT_EQ(sound(open("b.sitrep")->info()).branched_at, 333);
}

TEST_F(Branches, CanBeBranchedAgainBeforeAtOrAfterTheFork) {
  play_on("a.sitrep", {.tick = 333, .settings = {"classes.rifleman.speed=1"}}, "b.sitrep");
  for (const Tick tick : {0, 332, 333, 500}) {
    const Battle again = play_on("b.sitrep", {.tick = tick, .seed = 9}, "c.sitrep");
    EXPECT_EQ(again.theatre().type(0).speed, tick < 333 ? 3.5F : 1) << tick;
    EXPECT_EQ(again.state().seed, 9);
    EXPECT_EQ(hash_at("c.sitrep", 800), again.hash()) << tick;
    EXPECT_TRUE(open("c.sitrep")->battle_at(331)) << tick;
  }
}

TEST_F(Branches, RefuseNewFoundationsAndFilesOnTheDisk) {
  write("more.yaml", "format: 1\n");
  EXPECT_THAT(refusal_of({.tick = 9, .settings = {"terrain.patches=[]"}}), HasSubstr("cannot change the terrain"));
  EXPECT_THAT(refusal_of({.tick = 9, .settings = {"content=['" + path_of("more.yaml") + "']"}}),
              HasSubstr("will not read"));
  EXPECT_THAT(refusal_of({.tick = 801}), HasSubstr("runs from 0s to 40s"));
  EXPECT_EQ(listing(), "a.sitrep more.yaml");
}

}  // namespace
}  // namespace sitrep
