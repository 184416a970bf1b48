#include "sim/opening.hpp"

#include "mind/orders.hpp"
#include "nav/passage.hpp"
#include "rules/forces.hpp"
#include "world/creation.hpp"

namespace sitrep {
namespace {

void place_unit(BattleState& state, const Theatre& theatre, const UnitDef& unit, Events& events) {
  // One that is written hard against a wall stands just clear of it.
  const float radius = theatre.type(unit.type.index).radius;
  const Vec2 place = nearest_room(theatre.terrain(), unit.at, radius, 2 * radius).value_or(unit.at);
  const int row = create_actor(
      state, theatre, {.type = unit.type.index, .team = unit.team.index, .place = place, .script_id = unit.script_id},
      events);
  state.actors.minds.combat[row].holds_fire = unit.hold_fire;

  std::vector<Order> orders;
  orders.reserve(unit.orders.size());
  for (const OrderDef& order : unit.orders) orders.push_back({.kind = OrderKind::move, .place = order.move});
  if (!orders.empty()) give_orders(state.actors.minds, row, orders);
}

}  // namespace

BattleState opening_state(const Theatre& theatre, std::uint64_t seed, Events& events) {
  const MissionDef& mission = theatre.mission();
  BattleState state{.seed = seed};
  state.teams.resize(mission.teams.size());
  state.points.resize(mission.capture_points.size());
  state.sides.assign(mission.side_count, {.intel = std::vector<PointIntel>(state.points.size())});
  for (const UnitDef& unit : mission.units) place_unit(state, theatre, unit, events);
  raise_forces(state, theatre);
  return state;
}

}  // namespace sitrep
