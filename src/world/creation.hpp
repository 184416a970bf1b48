#pragma once

#include "state/battle_state.hpp"
#include "state/events.hpp"
#include "state/theatre.hpp"

namespace sitrep {

struct Newcomer {
  int type = 0;
  int team = 0;
  Vec2 place{};
  int script_id = 0;
  int squad = none;
  int rank = 0;
};

/// Makes an actor that holds its ground until it is given an order, and returns its row.
int create_actor(BattleState& state, const Theatre& theatre, const Newcomer& newcomer, Events& events);

/// Copies the figures of its type into an actor's row, and cuts its health to the type's.
void fit_body(Bodies& bodies, int row, const Theatre& theatre);

/// An event with all that it says of the actor in `row`.
Event event_about(EventType type, const BattleState& state, int row);

}  // namespace sitrep
