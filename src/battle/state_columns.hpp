#pragma once

#include <map>
#include <string>

#include "base/diagnostics.hpp"
#include "state/battle_state.hpp"

// The state as named columns, which is how it is saved and hashed. Each number in it belongs to the column with its
// field's path and type, such as `squads.members.type:u16`, and a list's lengths are in `squads.members:count`. A
// reader ignores the columns that it does not know, and leaves a field at its default if its column is missing.
namespace sitrep {

/// Little-endian values by the column's name.
using StateColumns = std::map<std::string, std::string>;

StateColumns to_columns(const BattleState& state);

/// On failure, says what is wrong with the columns.
tl::expected<BattleState, std::string> from_columns(const StateColumns& columns);

std::uint64_t hash_of(const StateColumns& columns);

}  // namespace sitrep
