#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "battle/battles.hpp"
#include "nav/passage.hpp"

namespace sitrep {
namespace {

using namespace battles;

/// Answers from the mission's map, but like a game's ray casts it knows nothing of the walls' shapes.
class RayCaster final : public Navigator {
 public:
  explicit RayCaster(const Navigator& level) : level_(level) {}

  void look(std::span<const SightLine> lines, std::span<Sighting> sightings) const override {
    level_.look(lines, sightings);
    for (Sighting& sighting : sightings) sighting.wall = {};
    sight_lines += std::ssize(lines);
  }
  void can_walk(std::span<const Trip> trips, std::span<std::uint8_t> answers) const override {
    level_.can_walk(trips, answers);
  }
  void estimate(std::span<const Trip> trips, std::span<float> lengths) const override {
    level_.estimate(trips, lengths);
  }
  void find_routes(std::span<const Trip> trips, std::span<std::vector<Vec2>> found,
                   Router::Scratch& scratch) const override {
    level_.find_routes(trips, found, scratch);
    routes += std::ssize(trips);
  }

  mutable std::int64_t sight_lines = 0;
  mutable std::int64_t routes = 0;

 private:
  const Navigator& level_;
};

/// A game with physics and weapons of its own: bodies ease towards their intent, and every other shot hits at once.
class Game {
 public:
  explicit Game(const Terrain& level) : level_(level) {}

  void play_tick(Battle& battle) {
    battle.step(commands_);
    commands_.clear();
    for (const Event& event : battle.events()) {
      ASSERT_NE(event.type, EventType::reply) << event.text;
      if (event.type == EventType::spawn) pawns_[event.actor.serial] = {event.actor, event.place};
      if (event.type == EventType::death) pawns_.erase(event.actor.serial);
    }
    for (const Trigger& trigger : battle.triggers()) shoot(trigger);
    for (auto& [serial, pawn] : pawns_) move(pawn, battle);
  }

  int hits = 0;

 private:
  struct Pawn {
    ActorId actor;
    Vec2 place{};
    Vec2 velocity{};
  };

  void shoot(const Trigger& trigger) {
    if (++shots_ % 2 == 0 || !pawns_.contains(trigger.target.serial)) return;
    ++hits;
    commands_.emplace_back(ReportHit{trigger.target, trigger.shooter, trigger.team, 25});
  }

  void move(Pawn& pawn, const Battle& battle) {
    const Actors& actors = battle.state().actors;
    const int row = actors.row_of(pawn.actor);
    ASSERT_EQ(actors.bodies.place(row), pawn.place) << "Sitrep moved a body that is the game's";
    pawn.velocity += (Vec2(actors.minds.intent_x[row], actors.minds.intent_y[row]) - pawn.velocity) / 2.0F;
    pawn.place = slide(level_, pawn.place, pawn.place + pawn.velocity * battle.theatre().tick_seconds(), 0.4F);
    commands_.emplace_back(ReportBody{pawn.actor, {pawn.place, 0}, pawn.velocity});
  }

  const Terrain& level_;
  std::map<std::uint32_t, Pawn> pawns_;
  std::vector<Command> commands_;
  int shots_ = 0;
};

void fight_with_own_bodies(const std::shared_ptr<const LoadedMission>& mission, double seconds) {
  const RayCaster rays(mission->theatre.navigator());
  Game game(mission->theatre.terrain());
  Battle battle(mission, 1, {.navigator = &rays});
  int captures = 0;
  while (!battle.is_over() && battle.seconds() < seconds && !testing::Test::HasFailure()) {
    game.play_tick(battle);
    ASSERT_TRUE(battle.state().shots.empty()) << "Sitrep fired a weapon that is the game's";
    captures += static_cast<int>(std::ranges::count(battle.events(), EventType::capture, &Event::type));
  }
  EXPECT_GE(captures, 2);
  for (const TeamState& team : battle.state().teams) EXPECT_GT(team.kills, 10);
  EXPECT_GE(game.hits, 4 * total(battle, &TeamState::deaths));
  EXPECT_GT(rays.sight_lines, 0);
  EXPECT_GT(rays.routes, 0);
  EXPECT_EQ(battle.is_over(), seconds >= mission->theatre.mission().mode->time_limit.seconds);
}

TEST(Host, FightsTheMirrorToItsEndWithBodiesOfItsOwn) {
  const auto mission = shared_mission("mirror.yaml");
  if (!mission) GTEST_SKIP() << "SITREP_SHARED is not set";
  fight_with_own_bodies(mission, 600);
}

TEST(Host, FightsInATownWithBodiesOfItsOwn) { fight_with_own_bodies(mission_of(town(24)), 90); }

TEST(Host, KnowingNothingOfWallsCostsQuestionsButFindsTheSameTargets) {
  const auto mission = mission_of(town(60));
  const RayCaster rays(mission->theatre.navigator());
  Battle hosted(mission, 1, {.navigator = &rays});
  Battle built_in(mission, 1);
  run_for(hosted, 20);
  run_for(built_in, 20);
  EXPECT_EQ(hosted.hash(), built_in.hash());
}

TEST(Host, ACommandThatCannotBeObeyedChangesNothingAndSaysWhy) {
  const auto mission = mission_of(town(2));
  Battle commanded(mission, 1);
  Battle left_alone(mission, 1);
  commanded.step();
  const ActorId actor = commanded.events().front().actor;
  const std::vector<Command> commands{
      GiveOrder{{.slot = 900, .serial = 7}, {}},   GiveOrder{actor, {.place = {-1, 5}}}, ReportBody{actor, {NAN, 0, 0}},
      ReportBody{actor, {5, 5, 0}, {INFINITY, 0}}, ReportHit{actor, {}, none, -3},       ReportHit{actor, {}, 2, 3}};
  commanded.step(commands);
  run_for(left_alone, 0.1);
  EXPECT_EQ(std::ranges::count(commanded.events(), EventType::reply, &Event::type), 6);
  EXPECT_EQ(commanded.events().front().text, "the actor is not alive");
  EXPECT_EQ(commanded.hash(), left_alone.hash());
}

TEST(Host, AnOrderSendsAnActorThere) {
  Battle battle(mission_of("{ format: 1, terrain: { flat: [50, 50] }, teams: { red: {} },"
                           "  units: [{ type: rifleman, team: red, at: [5, 5] }] }"),
                1);
  const Command order = GiveOrder{battle.events().front().actor, {.place = {35, 45}}};
  battle.step({&order, 1});
  run_for(battle, 16);
  EXPECT_LT(glm::distance(battle.state().actors.bodies.place(0), Vec2(35, 45)), 0.5);
}

}  // namespace
}  // namespace sitrep
