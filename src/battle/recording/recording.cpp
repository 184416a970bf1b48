#include "battle/recording/recording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "battle/recording/recording_file.hpp"
#include "battle/recording/replay.hpp"
#include "battle/recording/snapshot_codec.hpp"
#include "battle/recording/tables.hpp"

namespace sitrep {

Result<RecordingInfo> describe_recording(const std::string& path) {
  try {
    return RecordingFile(path).info();
  } catch (const StorageFault& fault) {
    return tl::unexpected(RecordingFile::diagnostic_for(path, fault));
  }
}

std::unique_ptr<Recording> Recording::open(const std::string& path, Diagnostics& diagnostics,
                                           std::shared_ptr<const LoadedMission> loaded) {
  try {
    auto file = std::make_unique<RecordingFile>(path);
    if (loaded) file->offer(std::move(loaded));
    std::shared_ptr<const LoadedMission> mission = file->mission_at(file->info().last);
    return std::make_unique<Recording>(std::move(file), std::move(mission));
  } catch (const StorageFault& fault) {
    diagnostics.add(RecordingFile::diagnostic_for(path, fault));
    return nullptr;
  }
}

Recording::Recording(std::unique_ptr<RecordingFile> file, std::shared_ptr<const LoadedMission> mission)
    : file_(std::move(file)), mission_(std::move(mission)) {}

Recording::~Recording() = default;

Result<RecordingInfo> Recording::info() {
  return file_->attempt([&]() -> Result<RecordingInfo> { return file_->info(); });
}

Result<Snapshot> Recording::snapshot_at(Tick tick) {
  return file_->attempt([&]() -> Result<Snapshot> {
    if (block_.empty() || tick < block_.ticks().front() || tick > block_.ticks().back()) block_ = file_->block_at(tick);
    return decoded(std::max<std::size_t>(block_.count_up_to(tick), 1) - 1);
  });
}

Result<Snapshot> Recording::snapshot_after(Tick tick) {
  return file_->attempt([&]() -> Result<Snapshot> {
    if (block_.empty() || tick < block_.ticks().front() || tick >= block_.ticks().back())
      block_ = file_->block_after(tick);
    return decoded(std::min(block_.count_up_to(tick), block_.ticks().size() - 1));
  });
}

Snapshot Recording::decoded(std::size_t sample) const {
  std::optional<Snapshot> snapshot = decode_snapshot(block_.sample(sample), mission_->theatre.mission());
  if (!snapshot) throw_damaged("its tracks do not fit its mission");
  return std::move(*snapshot);
}

Result<Events> Recording::events(Tick first, Tick last, std::span<const EventType> types, int most) {
  std::string words = "NULL";
  for (const EventType type : types) words += fmt::format(", '{}'", names_of(type)[static_cast<std::size_t>(type)]);
  return file_->attempt([&]() -> Result<Events> {
    Events events = file_->events_where(
        fmt::format("tick BETWEEN ? AND ? AND type IN ({}) ORDER BY tick DESC, number DESC LIMIT ?", words), first,
        last, std::max(most, 0));
    std::ranges::reverse(events);
    return events;
  });
}

Result<std::vector<ScoreSample>> Recording::scores(Tick first) {
  const std::ptrdiff_t teams = std::ssize(mission_->theatre.mission().teams);
  return file_->attempt([&]() -> Result<std::vector<ScoreSample>> {
    std::vector<ScoreSample> samples;
    for (Statement row = file_->database().query("SELECT * FROM scores WHERE tick >= ? ORDER BY tick", first);
         row.next();) {
      const Tick tick = tick_in(row, 0);
      if (samples.empty() || samples.back().tick != tick) samples.push_back({tick, std::vector<std::int64_t>(teams)});
      samples.back().by_team[row.integer(1, 0, teams - 1)] = row.integer(2);
    }
    return samples;
  });
}

Result<Battle> Recording::battle_at(Tick tick, Host host) {
  return file_->attempt([&]() -> Result<Battle> {
    if (const Result<void> covered = file_->check_covers(tick); !covered) return tl::unexpected(covered.error());
    Replay replay(*file_, tick, host);
    const bool was_saved = replay.tick() == tick;
    while (replay.tick() < tick && replay.step()) {
    }
    Battle battle(file_->mission_at(tick), replay.battle().state(), host);
    if (was_saved) return battle;
    const Verdict verdict = replay.verify(tick);
    if (!verdict.is_verified) return failure(file_->origin(), verdict.text);
    return battle;
  });
}

}  // namespace sitrep
