#include "rules/forces.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace sitrep {
namespace {

bool comes_later(const Arrival& a, const Arrival& b) {
  return std::tie(a.due, a.squad, a.rank) > std::tie(b.due, b.squad, b.rank);
}

/// Deals classes so that after any number of draws each has had very nearly its share.
class ClassDealer {
 public:
  explicit ClassDealer(const std::vector<float>& weights) {
    for (std::size_t type = 0; type < weights.size(); ++type) {
      if (weights[type] > 0) hands_.push_back({0.5 / weights[type], 1.0 / weights[type], static_cast<int>(type)});
    }
    std::ranges::make_heap(hands_, is_later);
  }

  int draw() {
    std::ranges::pop_heap(hands_, is_later);
    Hand& hand = hands_.back();
    const int type = hand.type;
    hand.next += hand.interval;
    std::ranges::push_heap(hands_, is_later);
    return type;
  }

 private:
  struct Hand {
    double next;
    double interval;
    int type;
  };

  static bool is_later(const Hand& a, const Hand& b) { return std::tie(a.next, a.type) > std::tie(b.next, b.type); }

  std::vector<Hand> hands_;
};

void raise_team(BattleState& state, const MissionDef& mission, int team) {
  const int count = mission.teams[team].bots.count;
  const int squads = (count + mission.bots.squad_size - 1) / mission.bots.squad_size;
  ClassDealer dealer(class_weights(mission, mission.teams[team]));
  for (int number = 0; number < squads; ++number) {
    Squad squad{.team = static_cast<std::uint8_t>(team), .number = number + 1};
    // Sharing out the remainder leaves no squad of one or two.
    const int size = count / squads + (number < count % squads ? 1 : 0);
    for (int rank = 0; rank < size; ++rank) {
      squad.members.push_back({.type = static_cast<std::uint16_t>(dealer.draw())});
      queue_arrival(state.teams[team],
                    {.squad = static_cast<int>(state.squads.size()), .rank = static_cast<std::uint8_t>(rank)});
    }
    state.squads.push_back(std::move(squad));
    state.squad_review_at.push_back(never);
  }
}

}  // namespace

void raise_forces(BattleState& state, const Theatre& theatre) {
  for (int team = 0; team < std::ssize(state.teams); ++team) raise_team(state, theatre.mission(), team);
}

void call_replacement(BattleState& state, const Theatre& theatre, int row) {
  const Bodies& bodies = state.actors.bodies;
  Member& member = state.squads[bodies.squad[row]].members[bodies.rank[row]];
  member.actor = {};
  member.is_waiting = false;
  ++state.squads[bodies.squad[row]].losses;
  queue_arrival(state.teams[bodies.team[row]],
                {.due = state.tick + theatre.ticks(theatre.mission().bots.respawn.seconds),
                 .squad = bodies.squad[row],
                 .rank = bodies.rank[row]});
}

void queue_arrival(TeamState& team, Arrival arrival) {
  team.arrivals.push_back(arrival);
  std::ranges::push_heap(team.arrivals, comes_later);
}

std::optional<Arrival> take_arrival(TeamState& team, Tick now) {
  if (team.arrivals.empty() || team.arrivals.front().due > now) return std::nullopt;
  std::ranges::pop_heap(team.arrivals, comes_later);
  const Arrival arrival = team.arrivals.back();
  team.arrivals.pop_back();
  return arrival;
}

}  // namespace sitrep
