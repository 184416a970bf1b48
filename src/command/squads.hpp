#pragma once

#include "state/battle_state.hpp"
#include "state/events.hpp"
#include "state/theatre.hpp"

namespace sitrep {

/// A member that has just appeared takes up its squad's task, and leads if nobody else does.
void join_squad(BattleState& state, const Theatre& theatre, int row);

/// Whether the squad's side holds the point that it is sent to.
bool holds_task(const BattleState& state, const Theatre& theatre, const Squad& squad);

/// Sends the members who are waiting to their posts.
void send_on(BattleState& state, const Theatre& theatre, int squad);

/// If the leader is dead, the member nearest the task takes over.
void replace_leader(BattleState& state, const Theatre& theatre, int squad);

/// The pace at which the slowest member who is with the leader can keep up. The squad must have a leader.
float marching_pace(const Actors& actors, const Squad& squad);

/// Sends a squad to a capture point, each member to a post that no other squad of the side has while there are enough.
void assign_task(BattleState& state, const Theatre& theatre, int squad, int point, Events& events);

}  // namespace sitrep
