#include "battle/save.hpp"

#include <fmt/core.h>

#include <utility>

#include "battle/archive.hpp"
#include "battle/foundations.hpp"
#include "battle/state_checks.hpp"
#include "world/creation.hpp"

namespace sitrep {
namespace {

MissionSource source_in(Archive& archive) {
  MissionSource source{.path = archive["mission"]["path"], .files = std::move(archive["files"])};
  for (auto& [position, setting] : archive["settings"]) source.settings.push_back(std::move(setting));
  return source;
}

}  // namespace

std::optional<std::string> refuse_the_disk(const std::string& /*path*/) {
  return "a save or a recording can use only the files that it holds";
}

std::shared_ptr<const LoadedMission> reopen_mission(MissionSource kept, std::span<const std::string> settings,
                                                    const Origin& origin, Diagnostics& diagnostics) {
  auto refusal = std::exchange(kept.refusal, refuse_the_disk);
  std::optional<Mission> before = load_mission(std::move(kept), diagnostics);
  if (!before) return nullptr;
  if (settings.empty()) return prepare_mission(std::move(*before), diagnostics);

  MissionSource source = before->source;
  source.refusal = std::move(refusal);
  source.settings.insert(source.settings.end(), settings.begin(), settings.end());
  std::optional<Mission> after = load_mission(std::move(source), diagnostics);
  if (!after) return nullptr;
  if (const auto foundation = changed_foundation(*before, *after)) {
    diagnostics.error(origin, fmt::format("a setting cannot change {} in the middle of a battle; set it on a run from "
                                          "the start",
                                          *foundation));
    return nullptr;
  }
  return prepare_mission(std::move(*after), diagnostics);
}

tl::expected<BattleState, std::string> restore_state(const StateColumns& columns, const Theatre& theatre) {
  tl::expected<BattleState, std::string> state = from_columns(columns);
  if (!state) return state;
  if (const auto part = unsound_part(*state, theatre)) {
    return tl::unexpected(fmt::format("its {} do not fit its mission", *part));
  }
  for (int row = 0; row < state->actors.count(); ++row) fit_body(state->actors.bodies, row, theatre);
  return state;
}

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
  std::shared_ptr<const LoadedMission> loaded = reopen_mission(source_in(*archive), settings, origin, diagnostics);
  if (!loaded) return std::nullopt;
  tl::expected<BattleState, std::string> state = restore_state((*archive)["state"], loaded->theatre);
  if (!state) return refuse("is damaged: " + state.error());
  return SavedBattle{.mission = std::move(loaded), .state = std::move(*state)};
}

}  // namespace sitrep
