#include <gmock/gmock.h>

#include "base/random.hpp"
#include "battle/battles.hpp"
#include "battle/recording/camera.hpp"
#include "battle/recording/snapshot_codec.hpp"

namespace sitrep {
namespace {

using namespace battles;

std::string encoded(const Snapshot& snapshot) {
  std::string bytes;
  encode(snapshot, bytes);
  return bytes;
}

Snapshot film(Battle& battle, double seconds) {
  Camera camera;
  while (battle.seconds() < seconds) {
    battle.step();
    camera.note_shots(battle);
  }
  return camera.take(battle);
}

TEST(Snapshot, ShowsEveryActorByRisingIdAndEveryShot) {
  Battle battle(mission_of(town(30)), 1);
  const Snapshot snapshot = film(battle, 25);
  const Bodies& bodies = battle.state().actors.bodies;
  ASSERT_GT(total(battle, &TeamState::deaths), 0);
  EXPECT_EQ(std::ssize(snapshot.shots), total(battle, &TeamState::shots));
  ASSERT_EQ(snapshot.actors.size(), bodies.id.size());
  EXPECT_TRUE(std::ranges::is_sorted(snapshot.actors, {}, &ActorView::id));
  for (int row = 0; row < std::ssize(bodies.id); ++row) {
    const ActorView& view = *std::ranges::find(snapshot.actors, bodies.id[row].serial, &ActorView::id);
    EXPECT_NEAR(view.x / 32.0, bodies.x[row], 1 / 64.0);
    EXPECT_NEAR(view.y / 32.0, bodies.y[row], 1 / 64.0);
    EXPECT_NEAR(view.health, bodies.health[row] * 2.55, 1);
  }
}

TEST(Snapshot, FacingIsACompassHeadingIn256ths) {
  for (int heading = 0; heading < 360; heading += 25) {
    const Vec2 goal = Vec2(50, 50) + 40.0F * direction_of(static_cast<float>(heading));
    Battle battle(mission_of("format: 1\nterrain: { flat: [100, 100] }\nteams: { red: {} }\n"
                             "units: [{ type: rifleman, team: red, at: [50, 50], orders: [{ move: [" +
                             std::to_string(goal.x) + ", " + std::to_string(goal.y) + "] }] }]"),
                  1);
    EXPECT_NEAR(film(battle, 2).actors.at(0).facing, heading * 256 / 360.0, 0.8) << heading;
  }
}

TEST(SnapshotCodec, WritesTheDocumentedBytes) {
  using namespace std::string_view_literals;
  const Snapshot snapshot{.tick = 258,
                          .actors = {{.id = 3, .x = 0x102, .squad = none}, {.id = 5, .x = 0x304, .squad = 1}}};
  EXPECT_THAT(encoded(snapshot), testing::StartsWith(std::string("\1\2\1\0\0\6"    // Format, tick, tables.
                                                                 "\2\0\0\0\13"     // Rows, columns.
                                                                 "\1\3\2"          // Steps of id.
                                                                 "\2\2\4\1\3"      // Two planes of x.
                                                                 "\0\0\0\0\0\0\0"  // From y to type.
                                                                 "\201\1\2"sv)));  // Zigzagged squads.
}

TEST(SnapshotCodec, GivesBackWhatItWasGivenInUnder15BytesAnActor) {
  Battle battle(mission_of(town(300)), 1);
  Snapshot snapshot = film(battle, 10);
  snapshot.teams[0].score = INT64_MAX;
  snapshot.teams[1].score = INT64_MIN;
  EXPECT_EQ(decode_snapshot(encoded(snapshot), battle.theatre().mission()), snapshot);
  snapshot.shots.clear();
  EXPECT_LT(encoded(snapshot).size(), 15 * snapshot.actors.size());
}

TEST(SnapshotCodec, RefusesWhatIsCutShortOrOutOfRange) {
  Battle battle(mission_of(town(6)), 1);
  const MissionDef& mission = battle.theatre().mission();
  const std::string bytes = encoded(film(battle, 10));
  for (std::size_t size = 0; size < bytes.size(); ++size)
    EXPECT_FALSE(decode_snapshot(bytes.substr(0, size), mission)) << size;

  for (int trial = 0; trial < 300; ++trial) {
    Random random(1, trial, 0, Purpose::tie);
    std::string changed = bytes;
    changed[random.below(static_cast<int>(bytes.size()))] ^= 0x04;
    const Snapshot snapshot = decode_snapshot(changed, mission).value_or(Snapshot{});
    for (const ActorView& actor : snapshot.actors) {
      EXPECT_LT(actor.team, 2);
      EXPECT_LT(actor.squad, std::ssize(snapshot.squads));
    }
  }
}

}  // namespace
}  // namespace sitrep
