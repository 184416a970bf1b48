#include "rules/scoring.hpp"

#include <array>

namespace sitrep {
namespace {

struct Lead {
  int side = none;  ///< `none` if the best is shared.
  std::int64_t best = 0;
  std::int64_t second = 0;
};

template <class Measure>
Lead lead_in(int sides, const Measure& measure) {
  Lead lead;
  for (int side = 0; side < sides; ++side) {
    const std::int64_t value = measure(side);
    if (value > lead.best) {
      lead = {.side = side, .best = value, .second = lead.best};
    } else {
      lead.second = std::max(lead.second, value);
    }
  }
  if (lead.best == lead.second) lead.side = none;
  return lead;
}

void score_points_held(BattleState& state) {
  std::array<int, limits::teams> held{};
  for (const PointState& point : state.points) {
    if (point.owner != none) ++held.at(point.owner);
  }
  const Lead lead = lead_in(static_cast<int>(state.sides.size()), [&](int side) { return held.at(side); });
  if (lead.side != none) state.sides[lead.side].score += lead.best - lead.second;
}

}  // namespace

void score_death(BattleState& state, const Theatre& theatre, const Hit& fatal) {
  const int team = state.actors.bodies.team[fatal.victim];
  ++state.teams[team].deaths;
  if (fatal.attacker_team == none || theatre.side_of(fatal.attacker_team) == theatre.side_of(team)) return;
  ++state.teams[fatal.attacker_team].kills;
  if (const auto& mode = theatre.mission().mode) {
    state.sides[theatre.side_of(fatal.attacker_team)].score += mode->kill_score;
  }
}

void score_tick(BattleState& state, const Theatre& theatre, Events& events) {
  const MissionDef& mission = theatre.mission();
  if (!mission.mode) return;
  if (state.tick % mission.tick_rate == 0) score_points_held(state);

  const Lead lead = lead_in(mission.side_count, [&](int side) { return state.sides[side].score; });
  if (lead.best >= mission.mode->score_limit) {
    state.ending = Ending::score;
  } else if (state.tick >= theatre.ticks(mission.mode->time_limit.seconds)) {
    state.ending = Ending::time;
  } else {
    return;
  }
  state.winner = lead.side;
  events.push_back({.type = EventType::end,
                    .team = lead.side == none ? none : theatre.team_of(lead.side),
                    .text = names_of(Ending{}).at(static_cast<std::size_t>(state.ending))});
}

}  // namespace sitrep
