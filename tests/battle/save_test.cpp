#include "battle/save.hpp"

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "battle/archive.hpp"
#include "battle/battles.hpp"
#include "battle/database.hpp"

namespace sitrep {
namespace {

using namespace battles;
using testing::HasSubstr;

Battle resumed(const std::string& bytes, const std::vector<std::string>& settings = {}) {
  Diagnostics diagnostics;
  std::optional<SavedBattle> saved = read_save(bytes, "game.save", settings, diagnostics);
  if (!saved) throw std::runtime_error(text_of(diagnostics));
  return {saved->mission, std::move(saved->state)};
}

std::string refusal_of(const std::string& bytes, const std::vector<std::string>& settings = {}) {
  Diagnostics diagnostics;
  EXPECT_FALSE(read_save(bytes, "game.save", settings, diagnostics));
  return text_of(diagnostics);
}

const std::string& sample_save() {
  static const std::string bytes = [] {
    Battle battle(mission_of(town(12)), 3);
    run_for(battle, 15);
    return write_save(battle);
  }();
  return bytes;
}

TEST(Save, ABattleThatIsRebuiltFromItsStateAtEveryTickRunsTheSame) {
  const auto mission = mission_of(town(30));
  Battle straight(mission, 5);
  Battle broken(mission, 5);
  while (straight.seconds() < 40) {
    straight.step();
    broken = Battle(mission, broken.state());
    broken.step();
  }
  EXPECT_GT(total(straight, &TeamState::deaths), 10);
  EXPECT_EQ(broken.hash(), straight.hash());
}

TEST(Save, ResumingAtAnyTickGivesTheSameEnd) {
  const auto mission = mission_of(town(30), {"weapons.rifle.damage=55"});
  Battle straight(mission, 5);
  std::vector<std::string> saves;
  for (const Tick tick : {0, 1, 2, 37, 200, 333, 599, 600}) {
    while (straight.state().tick < tick) straight.step();
    saves.push_back(write_save(straight));
  }
  for (const std::string& save : saves) {
    Battle battle = resumed(save);
    const Tick from = battle.state().tick;
    while (battle.state().tick < straight.state().tick) battle.step();
    EXPECT_EQ(battle.hash(), straight.hash()) << "from tick " << from;
  }
}

TEST(Save, ATruncatedFileSaysSo) {
  const std::string& whole = sample_save();
  for (const std::size_t size : {std::size_t{5}, std::size_t{99}, std::size_t{4096}, whole.size() - 1}) {
    EXPECT_THAT(refusal_of(whole.substr(0, size)), HasSubstr("is truncated")) << size;
  }
  EXPECT_THAT(refusal_of(""), HasSubstr("is empty"));
  EXPECT_THAT(refusal_of("format: 1\n"), HasSubstr("is not a Sitrep save"));
}

TEST(Save, ANewerFormatSaysSo) {
  std::string bytes = sample_save();
  bytes[63] = save_file.version + 1;  // The last byte of SQLite's user_version.
  EXPECT_THAT(refusal_of(bytes), HasSubstr("use a newer Sitrep"));
}

TEST(Save, AChangedByteIsRefusedOrChangesNothing) {
  const std::uint64_t hash = resumed(sample_save()).hash();
  int refused = 0;
  for (int trial = 0; trial < 100; ++trial) {
    std::string bytes = sample_save();
    Random random(1, trial, 0, Purpose::tie);
    bytes[random.below(static_cast<int>(bytes.size()))] ^= 0x10;
    Diagnostics diagnostics;
    if (auto saved = read_save(bytes, "game.save", {}, diagnostics)) {
      EXPECT_EQ(Battle(saved->mission, std::move(saved->state)).hash(), hash);
    } else {
      ++refused;
    }
  }
  EXPECT_GT(refused, 10);
}

// The sanitizers are the judge of the states that are let through.
TEST(Save, AStateThatNoBattleCouldHaveIsRefusedOrSafeToStep) {
  const Archive sound = unpack(sample_save()).value();
  int refused = 0;
  for (const auto& [name, values] : sound.at("state")) {
    for (const char byte : {'\x7F', '\xFE'}) {
      Archive archive = sound;
      std::string& column = archive["state"][name];
      std::fill_n(column.begin(), std::min<std::size_t>(column.size(), 8), byte);
      Diagnostics diagnostics;
      std::optional<SavedBattle> saved = read_save(pack(archive), "game.save", {}, diagnostics);
      refused += saved ? 0 : 1;
      if (!saved) continue;
      Battle battle(saved->mission, std::move(saved->state));
      run_for(battle, 3);
    }
  }
  EXPECT_GT(refused, 50);
}

TEST(Save, AMissingColumnTakesItsDefaultAndAnUnknownOneIsIgnored) {
  Archive archive = unpack(sample_save()).value();
  ASSERT_EQ(archive["state"].erase("teams.shots:i64"), 1);
  archive["state"]["teams.morale:f32"] = "12345678";
  const Battle battle = resumed(pack(archive));
  EXPECT_EQ(battle.seconds(), 15);
  EXPECT_EQ(total(battle, &TeamState::shots), 0);
  EXPECT_GT(total(resumed(sample_save()), &TeamState::shots), 0);
}

TEST(Save, ASettingTakesEffectOnThoseAlreadyInTheField) {
  Battle battle = resumed(sample_save(), {"classes.rifleman.speed=1.25"});
  const Bodies& bodies = battle.state().actors.bodies;
  const auto rifleman = std::ranges::find(bodies.type, 0) - bodies.type.begin();
  EXPECT_EQ(bodies.top_speed[rifleman], 1.25F);
  EXPECT_EQ(resumed(write_save(battle)).theatre().type(0).speed, 1.25F);
}

TEST(Save, ASettingThatTheStateIsBuiltOnIsRefused) {
  EXPECT_THAT(refusal_of(sample_save(), {"terrain.patches=[]"}), HasSubstr("cannot change the terrain"));
  EXPECT_THAT(refusal_of(sample_save(), {"teams.red.bots.count=13"}), HasSubstr("cannot change the number of bots"));
  EXPECT_THAT(refusal_of(sample_save(), {"tick_rate=30"}), HasSubstr("cannot change the tick rate"));
  EXPECT_THAT(refusal_of(sample_save(), {"capture_points.A.radius=3"}), HasSubstr("cannot change the capture points"));
}

}  // namespace
}  // namespace sitrep
