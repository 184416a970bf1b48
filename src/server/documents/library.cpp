#include "server/documents/library.hpp"

#include <fmt/format.h>

#include "battle/recording/recording_file.hpp"
#include "formats/mission/file_kind.hpp"
#include "formats/text/read_file.hpp"
#include "server/documents/json.hpp"

namespace sitrep::server {
namespace {

char symbol_of(const GroundDef& ground) {
  if (ground.opaque) return '#';
  if (!ground.walkable) return '~';
  return ground.speed < 1 ? ',' : '.';
}

Json thumbnail_json(const Mission& mission) {
  constexpr int most_pixels = 96;
  const GroundMap& map = mission.ground;
  const int longest = std::max({map.width, map.height, most_pixels});
  const int width = std::max(1, map.width * most_pixels / longest);
  const int height = std::max(1, map.height * most_pixels / longest);
  std::vector<std::string> rows(height);
  for (int y = 0; y < height; ++y) {
    const int row = (2 * y + 1) * map.height / (2 * height);
    for (int x = 0; x < width; ++x) {
      const int column = (2 * x + 1) * map.width / (2 * width);
      rows[height - 1 - y] += symbol_of(mission.def.library.grounds[map.cells[row * map.width + column]]);
    }
  }
  return {{"width", width}, {"height", height}, {"rows", rows}, {"points", circles_json(mission.def.capture_points)}};
}

Json facts_json(const Mission& mission) {
  const MissionDef& def = mission.def;
  const auto team_json = [&](const TeamDef& team) {
    const auto units =
        std::ranges::count_if(def.units, [&](const UnitDef& unit) { return unit.team.name == team.name; });
    return Json{{"name", team.name},
                {"side", team.side_index},
                {"actors", team.bots.count + units},
                {"spawns", circles_json(team.spawns)}};
  };
  return {{"name", def.name},
          {"size", json_of(Vec2(mission.ground.width, mission.ground.height) * mission.ground.cell)},
          {"mode", def.mode ? Json(word_for(def.mode->type)) : Json()},
          {"points", def.capture_points.size()},
          {"teams", array_of(def.teams, team_json)},
          {"thumbnail", thumbnail_json(mission)}};
}

/// What every entry has.
Json entry_json(const std::string& id, const Stamp& stamp) {
  return {{"id", id},
          {"name", std::filesystem::path(id).stem().string()},
          {"path", id.substr(id.find('/') + 1)},
          {"modified", stamp == Stamp{} ? Json() : Json(stamp.unix_time)},
          {"error", nullptr}};
}

Json recording_json(const std::string& id, const std::string& path, bool is_live) {
  Json entry = entry_json(id, stamp_of(path));
  entry.update({{"live", is_live},
                {"seconds", 0},
                {"winner", nullptr},
                {"seed", nullptr},
                {"branched_at", nullptr},
                {"settings", Json::array()}});
  try {
    const RecordingFile file(path);
    const RecordingInfo info = file.info();
    const auto seconds = [&](Tick tick) { return Json(static_cast<double>(tick) / info.tick_rate); };
    entry.update({{"name", info.name},
                  {"seconds", seconds(info.last)},
                  {"winner", text_or_null(info.winner)},
                  {"seed", std::to_string(info.seed)},
                  {"branched_at", info.branched_at ? seconds(*info.branched_at) : Json()},
                  {"settings", file.settings_at(info.last)}});
  } catch (const StorageFault& fault) {
    entry["error"] = RecordingFile::diagnostic_for(path, fault).message;
  }
  return entry;
}

}  // namespace

std::string Library::json(const std::string& home) {
  const std::vector<std::string> files = folder_.list();
  return fmt::format(R"({{"missions":{},"recordings":{}}})", missions_json(files), recordings_json(files, home));
}

Library::Card Library::make_card(const std::string& id) const {
  const Recipe recipe = folder_.recipe_of(id);
  const std::string& path = recipe.source.path;
  const bool is_sample = id.starts_with(sample_prefix);
  Card card;
  if (!is_sample) {
    card.stamps[path] = stamp_of(path);
    if (const auto text = read_file(path); text && kind_of_file(*text) != FileKind::mission) return card;
  }
  Json entry = entry_json(id, is_sample ? Stamp{} : card.stamps[path]);
  entry["kind"] = is_sample ? "sample" : "mission";
  Diagnostics diagnostics;
  if (const std::optional<Mission> mission = folder_.load(recipe, card.stamps, diagnostics)) {
    entry.update(facts_json(*mission));
  } else {
    entry["error"] = to_string(*std::ranges::find(diagnostics.all(), Severity::error, &Diagnostic::severity));
  }
  card.json = text_of(entry);
  return card;
}

std::string Library::missions_json(const std::vector<std::string>& files) {
  std::vector<std::string> ids;
  std::ranges::copy_if(files, std::back_inserter(ids), is_yaml);
  std::ranges::copy(list_samples(), std::back_inserter(ids));

  const std::lock_guard lock(mutex_);
  std::map<std::string, Card> known = std::exchange(cards_, {});
  std::vector<std::string_view> entries;
  for (const std::string& id : ids) {
    const auto old = known.find(id);
    const bool is_current = old != known.end() && restamped(old->second.stamps) == old->second.stamps;
    try {
      const Card& card = cards_[id] = is_current ? std::move(old->second) : make_card(id);
      if (!card.json.empty()) entries.emplace_back(card.json);
    } catch (const Refusal&) {
      continue;  // It has gone since the folder was listed.
    }
  }
  return fmt::format("[{}]", fmt::join(entries, ","));
}

std::string Library::recordings_json(const std::vector<std::string>& files, const std::string& home) const {
  std::vector<std::string> ids = shelf_.list();
  std::ranges::reverse(ids);
  std::ranges::copy_if(files, std::back_inserter(ids),
                       [&](const std::string& id) { return is_named_like_a_recording(id) || id == home; });
  std::vector<Json> entries;
  for (const std::string& id : ids) {
    try {
      const std::string path = registry_.path_of(id);
      if (!id.starts_with(shelf_prefix) && id.ends_with(recording_extension) && shelf_.holds(path)) continue;
      Json entry = recording_json(id, path, registry_.is_live(id));
      // With another extension, what does not open is likely another program's.
      if (entry["error"].is_null() || id.ends_with(recording_extension)) entries.push_back(std::move(entry));
    } catch (const Refusal&) {
      continue;  // It has gone since it was listed.
    }
  }
  std::ranges::stable_sort(entries, std::greater(), [](const Json& entry) { return entry["modified"]; });
  return text_of(entries);
}

}  // namespace sitrep::server
