#pragma once

#include <optional>
#include <string>
#include <vector>

#include "battle/battle.hpp"
#include "battle/state_columns.hpp"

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

/// A `MissionSource::refusal` for files that may be a stranger's.
std::optional<std::string> refuse_the_disk(const std::string& path);

/// Loads a mission from the files that were kept of it, and lays `settings` over it as `read_save` does. Only they can
/// bring in a file from the disk, and only if the source allows it. Null on failure.
std::shared_ptr<const LoadedMission> reopen_mission(MissionSource kept, std::span<const std::string> settings,
                                                    const Origin& origin, Diagnostics& diagnostics);

/// A state that is safe to step in this theatre, or what is wrong with the columns.
tl::expected<BattleState, std::string> restore_state(const StateColumns& columns, const Theatre& theatre);

}  // namespace sitrep
