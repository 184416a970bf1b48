#include "sim/obey.hpp"

#include <cmath>

#include "mind/orders.hpp"

namespace sitrep {
namespace {

/// Why a command was not obeyed; empty if it was.
using Refusal = std::string_view;

/// No body is higher or faster than this, in metres or m/s.
constexpr float largest_report = 1e6F;

bool is_sane(float value) { return std::abs(value) <= largest_report; }

class Executor {
 public:
  Executor(BattleState& state, const Theatre& theatre, std::vector<Hit>& hits)
      : state_(state), theatre_(theatre), hits_(hits) {}

  Refusal run(const GiveOrder& command, int row) {
    if (!is_on_map(command.order.place)) return "the order's place is not on the map";
    give_order(state_.actors.minds, row, command.order);
    const Bodies& bodies = state_.actors.bodies;
    if (bodies.squad[row] != none) state_.squads[bodies.squad[row]].members[bodies.rank[row]].is_waiting = false;
    return {};
  }

  Refusal run(const ReportBody& report, int row) {
    if (!is_on_map(flat(report.position)) || !is_sane(report.position.z)) return "the body is not on the map";
    if (!is_sane(report.velocity.x) || !is_sane(report.velocity.y)) return "the body's velocity is not a sane number";
    Bodies& bodies = state_.actors.bodies;
    bodies.hosted[row] = 1;
    bodies.leeway[row] = 0;
    bodies.x[row] = report.position.x;
    bodies.y[row] = report.position.y;
    bodies.z[row] = report.position.z;
    bodies.velocity_x[row] = report.velocity.x;
    bodies.velocity_y[row] = report.velocity.y;
    return {};
  }

  Refusal run(const ReportHit& report, int row) {
    if (!std::isfinite(report.damage) || report.damage < 0) return "the damage is not a number from 0 up";
    if (report.attacker_team < none || report.attacker_team >= std::ssize(state_.teams)) return "there is no such team";
    hits_.push_back(
        {.victim = row, .damage = report.damage, .attacker = report.attacker, .attacker_team = report.attacker_team});
    return {};
  }

 private:
  [[nodiscard]] bool is_on_map(Vec2 place) const { return theatre_.terrain().contains(place); }

  BattleState& state_;
  const Theatre& theatre_;
  std::vector<Hit>& hits_;
};

}  // namespace

void obey(const Command& command, BattleState& state, const Theatre& theatre, std::vector<Hit>& hits, Events& events) {
  std::visit(
      [&](const auto& which) {
        const int row = state.actors.row_of(which.actor);
        const Refusal refusal = row == none ? "the actor is not alive" : Executor(state, theatre, hits).run(which, row);
        if (!refusal.empty()) events.push_back({.type = EventType::reply, .actor = which.actor, .text = refusal});
      },
      command);
}

}  // namespace sitrep
