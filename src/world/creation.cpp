#include "world/creation.hpp"

namespace sitrep {

int create_actor(BattleState& state, const Theatre& theatre, const Newcomer& newcomer, Events& events) {
  const int row = add_row(state.actors);
  Bodies& bodies = state.actors.bodies;
  bodies.x[row] = newcomer.place.x;
  bodies.y[row] = newcomer.place.y;
  bodies.health[row] = theatre.type(newcomer.type).health;
  bodies.type[row] = static_cast<std::uint16_t>(newcomer.type);
  bodies.team[row] = static_cast<std::uint8_t>(newcomer.team);
  bodies.side[row] = static_cast<std::uint8_t>(theatre.side_of(newcomer.team));
  bodies.script_id[row] = newcomer.script_id;
  bodies.squad[row] = newcomer.squad;
  bodies.rank[row] = static_cast<std::uint8_t>(newcomer.rank);
  fit_body(bodies, row, theatre);

  Minds& minds = state.actors.minds;
  minds.fire_at[row] = never;
  minds.travel[row].order.place = newcomer.place;
  minds.travel[row].rest = newcomer.place;

  ++state.teams[newcomer.team].spawned;
  events.push_back(event_about(EventType::spawn, state, row));
  return row;
}

void fit_body(Bodies& bodies, int row, const Theatre& theatre) {
  const UnitTypeDef& type = theatre.type(bodies.type[row]);
  bodies.health[row] = std::min(bodies.health[row], type.health);
  bodies.radius[row] = type.radius;
  bodies.top_speed[row] = type.speed;
  bodies.acceleration[row] = type.acceleration;
}

Event event_about(EventType type, const BattleState& state, int row) {
  const Bodies& bodies = state.actors.bodies;
  return {.type = type,
          .actor = bodies.id[row],
          .team = bodies.team[row],
          .unit_type = bodies.type[row],
          .script_id = bodies.script_id[row],
          .place = bodies.place(row),
          .squad = bodies.squad[row] == none ? none : state.squads[bodies.squad[row]].number};
}

}  // namespace sitrep
