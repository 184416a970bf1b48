#include "command/squads.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/random.hpp"
#include "mind/formation.hpp"
#include "mind/orders.hpp"

namespace sitrep {
namespace {

constexpr int tracked_berths = 64;

void send_to_post(BattleState& state, const Theatre& theatre, const Squad& squad, int row) {
  const int layout = Random(state.seed, squad.task, 0, Purpose::posts).below(Theatre::layouts);
  const std::span<const Vec2> posts = theatre.posts(squad.task, layout);
  const int post = squad.berth * theatre.mission().bots.squad_size + state.actors.bodies.rank[row];
  give_order(state.actors.minds, row, {.kind = OrderKind::advance, .place = posts[post % posts.size()]});
}

bool must_regroup(const Theatre& theatre, const Squad& squad) {
  return theatre.commander_of(squad.team).regroup.seconds > 0 && squad.losses > 0;
}

void leave_point(PointIntel& intel, int berth) {
  --intel.squads;
  if (berth < tracked_berths) intel.berths &= ~(std::uint64_t{1} << berth);
}

int take_berth(PointIntel& intel) {
  const int berth = std::countr_one(intel.berths);
  ++intel.squads;
  if (berth == tracked_berths) return intel.squads;
  intel.berths |= std::uint64_t{1} << berth;
  return berth;
}

}  // namespace

void join_squad(BattleState& state, const Theatre& theatre, int row) {
  const Bodies& bodies = state.actors.bodies;
  Squad& squad = state.squads[bodies.squad[row]];
  if (!squad.leader) {
    squad.leader = bodies.id[row];
    squad.pace = bodies.top_speed[row];
  }
  if (squad.task == none) {
    state.squad_review_at[bodies.squad[row]] = state.tick;
  } else if (!must_regroup(theatre, squad)) {
    send_to_post(state, theatre, squad, row);
  } else {
    if (std::ranges::none_of(squad.members, &Member::is_waiting)) squad.waiting_since = state.tick;
    squad.members[bodies.rank[row]].is_waiting = true;
  }
}

bool holds_task(const BattleState& state, const Theatre& theatre, const Squad& squad) {
  return squad.task != none && state.points[squad.task].owner == theatre.side_of(squad.team);
}

void send_on(BattleState& state, const Theatre& theatre, int squad_index) {
  Squad& squad = state.squads[squad_index];
  for (Member& member : squad.members) {
    const int row = state.actors.row_of(member.actor);
    if (std::exchange(member.is_waiting, false) && row != none) send_to_post(state, theatre, squad, row);
  }
}

void replace_leader(BattleState& state, const Theatre& theatre, int squad_index) {
  Squad& squad = state.squads[squad_index];
  if (state.actors.row_of(squad.leader) != none) return;
  squad.leader = {};
  float least = std::numeric_limits<float>::infinity();
  for (const Member& member : squad.members) {
    const int row = state.actors.row_of(member.actor);
    if (row == none) continue;
    const float distance =
        squad.task == none ? 0 : distance_squared(state.actors.bodies.place(row), theatre.centre_of(squad.task));
    if (distance >= least) continue;
    least = distance;
    squad.leader = member.actor;
  }
}

float marching_pace(const Actors& actors, const Squad& squad) {
  // A follower needs some speed in hand to regain its station.
  constexpr float marching_share = 0.95F;
  const Bodies& bodies = actors.bodies;
  const int leader = actors.row_of(squad.leader);
  float pace = bodies.top_speed[leader];
  for (const Member& member : squad.members) {
    const int row = actors.row_of(member.actor);
    if (row == none || row == leader || bodies.top_speed[row] <= 0) continue;
    if (distance_squared(bodies.place(row), bodies.place(leader)) > square(formation_reach)) continue;
    pace = std::min(pace, marching_share * bodies.top_speed[row]);
  }
  return pace;
}

void assign_task(BattleState& state, const Theatre& theatre, int squad_index, int point, Events& events) {
  Squad& squad = state.squads[squad_index];
  std::vector<PointIntel>& intel = state.sides[theatre.side_of(squad.team)].intel;
  if (squad.task != none) {
    leave_point(intel[squad.task], squad.berth);
    squad.former_tasks.push_back({.point = squad.task, .left_at = state.tick});
  }
  squad.task = point;
  squad.losses = 0;
  squad.berth = take_berth(intel[point]);
  for (const Member& member : squad.members) {
    if (const int row = state.actors.row_of(member.actor); row != none && !member.is_waiting)
      send_to_post(state, theatre, squad, row);
  }
  events.push_back({.type = EventType::task, .team = squad.team, .squad = squad.number, .point = point});
}

}  // namespace sitrep
