#include "battle/recording/recording_file.hpp"

#include <fmt/core.h>

#include <charconv>

#include "battle/compression.hpp"
#include "battle/recording/tables.hpp"
#include "battle/save.hpp"
#include "formats/text/numbers.hpp"

namespace sitrep {
namespace {

constexpr std::uint64_t most_file_bytes = std::uint64_t{512} << 20;
constexpr std::size_t most_missions_kept = 4;

/// The row of a table that is keyed by tick: the last at or before this one, or else the first.
Statement row_at(const Database& database, std::string_view table, Tick tick) {
  Statement row = database.query(
      fmt::format(
          "SELECT tick, data FROM {0} WHERE tick <= max(?, (SELECT min(tick) FROM {0})) ORDER BY tick DESC LIMIT 1",
          table),
      tick);
  if (!row.next()) throw_damaged(fmt::format("it has no {}", table));
  return row;
}

Statement info_row(const Database& database) {
  Statement row = database.query("SELECT *, (SELECT max(tick) FROM branches) FROM info");
  if (!row.next()) throw_damaged("it does not say what it holds");
  return row;
}

auto list_sizes(const MissionDef& mission) {
  return std::tuple(mission.teams.size(), mission.side_count, mission.library.classes.size(),
                    mission.capture_points.size());
}

}  // namespace

RecordingFile::RecordingFile(const std::string& path)
    : path_(path), database_(Database::to_read(path, recording_file)) {
  check_tables(database_);
}

Diagnostic RecordingFile::diagnostic_for(const std::string& path, const StorageFault& fault) {
  return {.origin = Origin::of_file(path), .message = fmt::format("this file {}", fault.what())};
}

RecordingInfo RecordingFile::info() const {
  const Statement row = info_row(database_);
  RecordingInfo info{.name = std::string(row.bytes(3)),
                     .tick_rate = static_cast<int>(row.integer(2, 1, INT16_MAX)),
                     .first = tick_in(row, 0),
                     .last = tick_in(row, 1),
                     .branched_at = row.is_null(9) ? std::nullopt : std::optional(tick_in(row, 9)),
                     .is_closed = row.integer(6) != 0,
                     .ending = std::string(row.bytes(7)),
                     .winner = std::string(row.bytes(8))};
  const std::string_view seed = row.bytes(5);
  std::from_chars(seed.data(), seed.data() + seed.size(), info.seed);
  if (info.last < info.first) throw_damaged("it ends before it begins");
  return info;
}

Result<void> RecordingFile::check_covers(Tick tick) const {
  const RecordingInfo extent = info();
  if (tick >= extent.first && tick <= extent.last) return {};
  const auto time = [&](Tick at) { return format_time(static_cast<double>(at) / extent.tick_rate); };
  return failure(origin(), fmt::format("the recording runs from {} to {}; choose a time within that",
                                       time(extent.first), time(extent.last)));
}

std::vector<std::string> RecordingFile::settings_at(Tick tick) const {
  std::vector<std::string> settings;
  for (Statement row = database_.query("SELECT setting FROM settings WHERE tick <= ? ORDER BY rowid", tick);
       row.next();) {
    settings.emplace_back(row.bytes(0));
  }
  return settings;
}

MissionSource RecordingFile::source_at(Tick tick) const {
  MissionSource source{
      .path = std::string(info_row(database_).bytes(4)), .settings = settings_at(tick), .refusal = refuse_the_disk};
  std::uint64_t bytes_left = most_file_bytes;
  for (Statement row = database_.query("SELECT name, data FROM files"); row.next();) {
    source.files.emplace(row.bytes(0), decompress(row.bytes(1), bytes_left));
  }
  return source;
}

void RecordingFile::offer(std::shared_ptr<const LoadedMission> mission) {
  const std::size_t settings = mission->source.settings.size();
  missions_.emplace(settings, std::move(mission));
}

std::shared_ptr<const LoadedMission> RecordingFile::mission_at(Tick tick) {
  Statement settings = database_.query("SELECT count(*) FROM settings WHERE tick <= ?", tick);
  settings.next();
  if (const auto known = missions_.find(settings.integer(0)); known != missions_.end()) return known->second;

  Diagnostics diagnostics;
  std::shared_ptr<const LoadedMission> mission = open_mission(source_at(tick), diagnostics);
  if (!mission) {
    const auto error = std::ranges::find(diagnostics.all(), Severity::error, &Diagnostic::severity);
    throw StorageFault("holds a mission that does not load: " + to_string(*error));
  }
  if (!missions_.empty() &&
      list_sizes(mission->theatre.mission()) != list_sizes(missions_.begin()->second->theatre.mission())) {
    throw_damaged("its branches are of different missions");
  }
  if (missions_.size() == most_missions_kept) missions_.erase(missions_.begin());
  offer(mission);
  return mission;
}

Battle RecordingFile::restore(Tick tick, Host host) {
  const Statement row = row_at(database_, "saves", tick);
  const Tick saved_at = tick_in(row, 0);
  std::shared_ptr<const LoadedMission> mission = mission_at(saved_at);
  tl::expected<BattleState, std::string> state = restore_state(unpack_state(row.bytes(1)), mission->theatre);
  if (!state) throw_damaged(state.error());
  // Without this, a few bytes could ask for years of battle to be fought again.
  const bool is_near = tick >= saved_at && tick - saved_at <= mission->theatre.ticks(longest_between_saves);
  if (state->tick != saved_at || !is_near) throw_damaged("a save is missing");
  return {std::move(mission), std::move(*state), host};
}

TrackBlock RecordingFile::block_at(Tick tick) const {
  return TrackBlock::unpack(row_at(database_, "tracks", tick).bytes(1));
}

TrackBlock RecordingFile::block_after(Tick tick) const {
  TrackBlock block = block_at(tick);
  if (block.ticks().back() > tick) return block;
  Statement next = database_.query("SELECT data FROM tracks WHERE tick > ? ORDER BY tick LIMIT 1", tick);
  return next.next() ? TrackBlock::unpack(next.bytes(0)) : block;
}

}  // namespace sitrep
