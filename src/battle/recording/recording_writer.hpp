#pragma once

#include "battle/battle.hpp"
#include "battle/database.hpp"
#include "battle/recording/track_block.hpp"
#include "battle/state_columns.hpp"

namespace sitrep {

/// Adds rows to a recording. It throws a StorageFault on failure.
class RecordingWriter {
 public:
  explicit RecordingWriter(Database& database);

  /// The mission's files, settings and names.
  void write_mission(const Battle& battle);
  /// What entered and left the battle in its last step.
  void write_step(const Battle& battle, std::span<const Command> commands);
  void write_scores(const Battle& battle);
  void write_hash(Tick tick, const StateColumns& columns);
  void write_save(Tick tick, const StateColumns& columns);
  void write_tracks(const TrackBlock& block);
  void write_info(const Battle& battle, Tick first, bool is_closed);

 private:
  Database& database_;
  Statement events_;
  Statement commands_;
  Statement decisions_;
};

}  // namespace sitrep
