#pragma once

#include <map>

#include "battle/recording/recording.hpp"
#include "battle/recording/rows.hpp"

namespace sitrep {

/// The queries under Recording. Each throws a StorageFault if the file is damaged, which `attempt` makes an error.
class RecordingFile {
 public:
  explicit RecordingFile(const std::string& path);

  /// `work` returns a Result.
  template <class Work>
  auto attempt(const Work& work) -> decltype(work()) {
    try {
      return work();
    } catch (const StorageFault& fault) {
      return tl::unexpected(diagnostic_for(path_, fault));
    }
  }

  static Diagnostic diagnostic_for(const std::string& path, const StorageFault& fault);

  [[nodiscard]] Origin origin() const { return Origin::of_file(path_); }
  [[nodiscard]] const Database& database() const { return database_; }
  [[nodiscard]] TextPool& texts() { return texts_; }

  [[nodiscard]] RecordingInfo info() const;

  /// It is an error to ask about a tick that was not recorded.
  [[nodiscard]] Result<void> check_covers(Tick tick) const;

  /// Those under which the battle went on from `tick`.
  [[nodiscard]] std::vector<std::string> settings_at(Tick tick) const;
  /// The mission's files, with those settings. It refuses the disk.
  [[nodiscard]] MissionSource source_at(Tick tick) const;
  /// Spares `mission_at` from loading this one.
  void offer(std::shared_ptr<const LoadedMission> mission);
  std::shared_ptr<const LoadedMission> mission_at(Tick tick);

  /// The battle in the last save at or before `tick`.
  Battle restore(Tick tick, Host host);

  /// The rows of `events` that pass a condition, which is the SQL after WHERE.
  template <class... Values>
  Events events_where(const std::string& condition, const Values&... values) {
    const MissionDef& mission = missions_.begin()->second->theatre.mission();
    Events events;
    for (Statement row = database_.query("SELECT * FROM events WHERE " + condition, values...); row.next();) {
      events.push_back(read_event(row, mission, texts_));
    }
    return events;
  }

  /// The last block that starts at or before `tick`, or else the first.
  [[nodiscard]] TrackBlock block_at(Tick tick) const;
  /// The first block that ends after `tick`, or else the last.
  [[nodiscard]] TrackBlock block_after(Tick tick) const;

 private:
  std::string path_;
  Database database_;
  TextPool texts_;
  std::map<std::size_t, std::shared_ptr<const LoadedMission>> missions_;  ///< By how many settings they have.
};

}  // namespace sitrep
