#include <gtest/gtest.h>

#include <set>

#include "battle/battles.hpp"

namespace sitrep {
namespace {

using namespace battles;

constexpr const char* outpost = R"(format: 1
terrain: { flat: [200, 100] }
teams:
  red: { spawns: [{ at: [20, 50] }], bots: { count: 18, classes: { rifleman: 1 } } }
  blue: {}
capture_points: { A: { at: [60, 50] } }
classes: { dummy: { health: 1000000 } }
)";

constexpr const char* lurker = "units=[{ type: dummy, team: blue, at: [100, 50] }]";

TEST(Commander, KnowsOfAnEnemyNearAPointOnlyIfItsSideHasSeenIt) {
  Battle in_the_open(mission_of(outpost, {lurker}), 1);
  Battle behind_a_wall(
      mission_of(outpost, {lurker, "terrain.patches=[{ ground: wall, from: [90, 0], to: [92, 100] }]"}), 1);
  run_for(in_the_open, 20);
  run_for(behind_a_wall, 20);
  EXPECT_EQ(in_the_open.state().sides[0].intel[0].enemies, 1);
  EXPECT_EQ(behind_a_wall.state().sides[0].intel[0].enemies, 0);
}

TEST(Commander, SquadsOnOnePointShareNoPost) {
  Battle battle(mission_of(outpost), 1);
  run_for(battle, 30);
  std::set<std::pair<float, float>> posts;
  for (const Travel& travel : battle.state().actors.minds.travel) {
    EXPECT_EQ(travel.stage, Stage::arrived);
    EXPECT_LT(glm::distance(travel.order.place, Vec2(60, 50)), 16);
    posts.emplace(travel.order.place.x, travel.order.place.y);
  }
  EXPECT_EQ(posts.size(), 18);
}

TEST(Squads, ASurvivorLeadsWhenTheLeaderFalls) {
  Battle battle(mission_of(outpost), 1);
  run_for(battle, 3);
  const ActorId fallen = battle.state().squads[0].leader;
  const Command hit = ReportHit{.actor = fallen, .damage = 1000};
  battle.step({&hit, 1});
  const Actors& actors = battle.state().actors;
  EXPECT_EQ(actors.row_of(fallen), none);
  EXPECT_EQ(actors.bodies.squad[actors.row_of(battle.state().squads[0].leader)], 0);
}

TEST(Squads, FollowersDoNotWaitForALeaderWhoHasStoppedToFight) {
  Battle battle(mission_of(outpost, {"teams.red.bots={ count: 4, classes: { sniper: 3, officer: 1 } }",
                                     "capture_points.A.at=[190, 50]", "bots.arrivals_per_tick=4",
                                     "classes.sniper.aim_time=0", "units=[{ type: dummy, team: blue, at: [90, 50] }]"}),
                1);
  run_for(battle, 3);
  const Actors& actors = battle.state().actors;
  std::vector<Command> orders;
  for (const Member& member : battle.state().squads[0].members) {
    orders.emplace_back(GiveOrder{member.actor, {.kind = OrderKind::advance, .place = {190, 90}}});
  }
  battle.step(orders);
  run_for(battle, 8);
  ASSERT_EQ(actors.minds.travel[actors.row_of(battle.state().squads[0].leader)].stage, Stage::needs_route);
  EXPECT_EQ(std::ranges::count_if(actors.bodies.x, [](float x) { return x > 45 && x < 89; }), 1)
      << "the officer, whose weapon has the shorter range, should go on";
}

TEST(Squads, FollowersMarchAbreastAndBehindTheirLeader) {
  Battle battle(mission_of(outpost, {"teams.red.bots.count=5", "capture_points.A.at=[190, 50]"}), 1);
  run_for(battle, 35);
  const Actors& actors = battle.state().actors;
  const int leader = actors.row_of(battle.state().squads[0].leader);
  int on_the_left = 0;
  for (int row = 0; row < actors.count(); ++row) {
    if (row == leader) continue;
    const Vec2 offset = actors.bodies.place(row) - actors.bodies.place(leader);
    EXPECT_LT(offset.x, -0.5);
    EXPECT_GT(std::abs(offset.y), 1.5);
    EXPECT_LT(glm::length(offset), 7);
    on_the_left += offset.y > 0 ? 1 : 0;
  }
  EXPECT_EQ(on_the_left, 2);
}

}  // namespace
}  // namespace sitrep
