#include <fmt/core.h>

#include "battle/recording/publishing.hpp"
#include "battle/recording/recorder.hpp"
#include "battle/recording/recording_file.hpp"
#include "battle/recording/snapshot_codec.hpp"
#include "battle/recording/tables.hpp"
#include "battle/save.hpp"

namespace sitrep {
namespace {

void copy_rows(const Database& from, Database& to, std::string_view table, std::string_view condition) {
  Statement insert = insertion(to, table);
  for (Statement row = from.query(fmt::format("SELECT * FROM {} WHERE {}", table, condition)); row.next();) {
    insert.run_with_row(row);
  }
}

/// The parent's block that the departure falls in, cut so that it ends there.
TrackBlock last_block(const RecordingFile& parent, const Battle& battle) {
  const Tick tick = battle.state().tick;
  const TrackBlock whole = parent.block_at(tick);
  TrackBlock block;
  for (std::size_t sample = 0; sample < whole.count_up_to(tick); ++sample) block.add(whole.sample(sample));
  if (block.empty() || block.ticks().back() != tick) {
    std::string snapshot;
    encode(Camera().take(battle), snapshot);
    block.add(snapshot);
  }
  return block;
}

/// The parent's battle at the departure, under the departure's settings and seed.
std::optional<Battle> depart(RecordingFile& parent, const Battle& before, const Departure& departure, Host host,
                             Diagnostics& diagnostics) {
  if (before.is_over()) {
    diagnostics.error(parent.origin(), "the battle was over by then; branch from an earlier moment");
    return std::nullopt;
  }
  const std::shared_ptr<const LoadedMission> mission =
      departure.settings.empty()
          ? parent.mission_at(departure.tick)
          : reopen_mission(parent.source_at(departure.tick), departure.settings, parent.origin(), diagnostics);
  if (!mission) return std::nullopt;
  tl::expected<BattleState, std::string> state = restore_state(to_columns(before.state()), mission->theatre);
  if (!state) throw_damaged(state.error());
  state->seed = departure.seed.value_or(state->seed);
  return Battle(mission, std::move(*state), host);
}

std::unique_ptr<Recorder> record_branch(const RecordingFile& parent, const Departure& departure,
                                        const std::string& path, const Battle& before, Battle& battle) {
  const Tick tick = departure.tick;
  const Tick first = parent.info().first;
  TrackBlock block = last_block(parent, before);
  Database database = publish_recording(path, [&](Database& draft) {
    for (const char* table : {"files", "names"}) copy_rows(parent.database(), draft, table, "true");
    for (const char* table :
         {"settings", "branches", "commands", "events", "decisions", "scores", "saves", "hashes", "tracks"}) {
      copy_rows(parent.database(), draft, table, fmt::format("tick <= {}", tick));
    }
    for (const std::string& setting : departure.settings) insertion(draft, "settings").run(tick, setting);
    insertion(draft, "branches").run(tick);
    // If the parent branched here too, it alone has the hash that the past led to.
    draft.query("INSERT OR IGNORE INTO hashes VALUES (?, ?)", tick, fmt::format("{:016x}", before.hash())).next();

    RecordingWriter writer(draft);
    writer.write_save(tick, to_columns(battle.state()));
    writer.write_tracks(block);
    writer.write_info(battle, first, false);
  });
  return std::make_unique<Recorder>(path, std::move(database), first, std::move(block), battle);
}

}  // namespace

std::optional<Branch> branch(Recording& parent, const Departure& departure, const std::string& path, Host host,
                             Diagnostics& diagnostics) {
  const Result<Battle> before = parent.battle_at(departure.tick, host);
  if (!before) {
    diagnostics.add(before.error());
    return std::nullopt;
  }
  try {
    std::optional<Battle> battle = depart(parent.file(), *before, departure, host, diagnostics);
    if (!battle) return std::nullopt;
    std::unique_ptr<Recorder> recorder = record_branch(parent.file(), departure, path, *before, *battle);
    return Branch{std::move(*battle), std::move(recorder)};
  } catch (const StorageFault& fault) {
    diagnostics.error(parent.file().origin(),
                      fmt::format("cannot branch to \"{}\": one of the two files {}", path, fault.what()));
    return std::nullopt;
  }
}

}  // namespace sitrep
