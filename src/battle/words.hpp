#pragma once

#include <optional>
#include <string_view>

#include "battle/battle.hpp"

// How a battle's state is put to users.
namespace sitrep {

enum class Doing : std::uint8_t { move, fight, reload, hold };

constexpr auto names_of(Doing /*unused*/) {
  return std::to_array<std::string_view>({"move", "fight", "reload", "hold"});
}

/// `move` whenever the actor in this row is trying to get somewhere, even if it is firing too.
Doing doing_of(const BattleState& state, int row);

/// The winning side's first team; nothing for a draw or an unfinished battle.
std::optional<std::string_view> winner_of(const Battle& battle);

/// The score of the team's side.
std::int64_t score_of(const Battle& battle, int team);

}  // namespace sitrep
