#include "battle/save.hpp"

#include <fmt/core.h>

#include "battle/archive.hpp"
#include "battle/foundations.hpp"
#include "battle/state_checks.hpp"
#include "battle/state_columns.hpp"
#include "world/creation.hpp"

namespace sitrep {
namespace {

MissionSource source_in(Archive& archive) {
  MissionSource source{.path = archive["mission"]["path"], .files = std::move(archive["files"])};
  for (auto& [position, setting] : archive["settings"]) source.settings.push_back(std::move(setting));
  return source;
}

std::optional<Mission> with_settings(const Mission& saved, std::span<const std::string> settings, const Origin& origin,
                                     Diagnostics& diagnostics) {
  MissionSource source = saved.source;
  source.settings.insert(source.settings.end(), settings.begin(), settings.end());
  std::optional<Mission> changed = load_mission(std::move(source), diagnostics);
  if (!changed) return std::nullopt;
  if (const auto foundation = changed_foundation(saved, *changed)) {
    diagnostics.error(origin, fmt::format("--set cannot change {} in the middle of a battle; set it on a run from the "
                                          "start",
                                          *foundation));
    return std::nullopt;
  }
  return changed;
}

}  // namespace

std::string write_save(const Battle& battle) {
  const MissionSource& source = battle.mission().source;
  Archive archive;
  archive["mission"]["path"] = source.path;
  archive["files"] = source.files;
  for (std::size_t i = 0; i < source.settings.size(); ++i)
    archive["settings"][fmt::format("{:08}", i)] = source.settings[i];
  archive["state"] = to_columns(battle.state());
  return pack(archive);
}

std::optional<SavedBattle> read_save(std::string_view bytes, const std::string& name,
                                     std::span<const std::string> settings, Diagnostics& diagnostics) {
  const Origin origin = Origin::of_file(name);
  const auto refuse = [&](std::string_view why) {
    diagnostics.error(origin, fmt::format("cannot resume from this file, which {}", why));
    return std::nullopt;
  };

  tl::expected<Archive, std::string> archive = unpack(bytes);
  if (!archive) return refuse(archive.error());
  tl::expected<BattleState, std::string> state = from_columns((*archive)["state"]);
  if (!state) return refuse("is damaged: " + state.error());

  std::optional<Mission> mission = load_mission(source_in(*archive), diagnostics);
  if (mission && !settings.empty()) mission = with_settings(*mission, settings, origin, diagnostics);
  std::shared_ptr<const LoadedMission> loaded = mission ? prepare_mission(std::move(*mission), diagnostics) : nullptr;
  if (!loaded) return std::nullopt;

  if (const auto part = unsound_part(*state, loaded->theatre)) {
    return refuse(fmt::format("is damaged: its {} do not fit its mission", *part));
  }
  for (int row = 0; row < state->actors.count(); ++row) fit_body(state->actors.bodies, row, loaded->theatre);
  return SavedBattle{.mission = std::move(loaded), .state = std::move(*state)};
}

}  // namespace sitrep
