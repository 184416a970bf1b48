#pragma once

#include <optional>
#include <string_view>

#include "state/battle_state.hpp"
#include "state/theatre.hpp"

namespace sitrep {

/// The part of a loaded state that no battle of this mission could have, if any. A state that passes is safe to step.
std::optional<std::string_view> unsound_part(const BattleState& state, const Theatre& theatre);

}  // namespace sitrep
