#include "battle/words.hpp"

namespace sitrep {

Doing doing_of(const BattleState& state, int row) {
  const Travel& travel = state.actors.minds.travel[row];
  const Combat& combat = state.actors.minds.combat[row];
  const bool under_way =
      travel.tactic == Tactic::follow_order ? travel.stage != Stage::arrived : travel.tactic == Tactic::close_in;
  if (under_way) return Doing::move;
  if (state.tick < combat.loaded_at()) return Doing::reload;
  return state.actors.minds.fire_at[row] != never ? Doing::fight : Doing::hold;
}

std::optional<std::string_view> winner_of(const Battle& battle) {
  const int side = battle.state().winner;
  if (side == none) return std::nullopt;
  return battle.theatre().mission().teams[battle.theatre().team_of(side)].name;
}

std::int64_t score_of(const Battle& battle, int team) {
  return battle.state().sides[battle.theatre().side_of(team)].score;
}

}  // namespace sitrep
