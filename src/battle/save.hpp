#pragma once

#include <optional>
#include <string>
#include <vector>

#include "battle/battle.hpp"

namespace sitrep {

/// The bytes of a save file: the whole state, with the mission's files and settings.
std::string write_save(const Battle& battle);

struct SavedBattle {
  std::shared_ptr<const LoadedMission> mission;
  BattleState state;  ///< Changing its `seed` gives another future from the same moment.
};

/// Opens the bytes of a save file; `name` is for the diagnostics. `settings` (PATH=VALUE) are laid over the saved
/// mission. One that would change what the battle has already been built from, such as its terrain, is an error.
std::optional<SavedBattle> read_save(std::string_view bytes, const std::string& name,
                                     std::span<const std::string> settings, Diagnostics& diagnostics);

}  // namespace sitrep
