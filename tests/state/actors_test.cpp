#include "state/actors.hpp"

#include <gtest/gtest.h>

namespace sitrep {
namespace {

/// Each actor's health is ten times its serial.
Actors four_actors() {
  Actors actors;
  for (const float health : {10.0F, 20.0F, 30.0F, 40.0F}) actors.bodies.health[add_row(actors)] = health;
  return actors;
}

TEST(Actors, AnIdFollowsItsActorFromRowToRow) {
  Actors actors = four_actors();
  const std::vector<ActorId> ids = actors.bodies.id;
  remove_row(actors, 1);
  Actors spare;
  reorder_rows(actors, std::vector{2, 0, 1}, spare, nullptr);
  EXPECT_EQ(actors.row_of(ids[1]), none);
  for (const int index : {0, 2, 3}) EXPECT_EQ(actors.bodies.health[actors.row_of(ids[index])], 10 * (index + 1));
}

TEST(Actors, ANewcomerInADeadActorsSlotHasNeitherItsIdNorItsValues) {
  Actors actors = four_actors();
  const ActorId dead = actors.bodies.id[3];
  remove_row(actors, 3);
  const int row = add_row(actors);
  EXPECT_EQ(actors.bodies.id[row], (ActorId{.slot = dead.slot, .serial = 5}));
  EXPECT_EQ(actors.row_of(dead), none);
  EXPECT_EQ(actors.row_of({}), none);
  EXPECT_EQ(actors.bodies.health[row], 0);
}

}  // namespace
}  // namespace sitrep
