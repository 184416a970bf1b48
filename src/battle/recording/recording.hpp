#pragma once

#include <memory>
#include <optional>

#include "battle/battle.hpp"
#include "battle/recording/snapshot.hpp"
#include "battle/recording/track_block.hpp"

namespace sitrep {

/// What a recording says of itself. It is read without loading the mission.
struct RecordingInfo {
  std::string name;  ///< The mission's.
  int tick_rate = 1;
  std::uint64_t seed = 0;  ///< Since the last branch.
  Tick first = 0;
  Tick last = 0;
  std::optional<Tick> branched_at;  ///< The last branch.
  bool is_closed = false;           ///< False while it is being written, and if its writer was killed.
  std::string ending;               ///< `unfinished`, `score` or `time`.
  std::string winner;               ///< A team's name, or empty.
};

Result<RecordingInfo> describe_recording(const std::string& path);

/// The score of each team's side at one tick.
struct ScoreSample {
  Tick tick = 0;
  std::vector<std::int64_t> by_team;
};

class RecordingFile;

/// Reads a recording, which may be a stranger's and may still be growing. It is for one thread at a time.
class Recording {
 public:
  /// Null on failure. If `loaded` is the recording's mission with all of its settings, that is not loaded again.
  static std::unique_ptr<Recording> open(const std::string& path, Diagnostics& diagnostics,
                                         std::shared_ptr<const LoadedMission> loaded = nullptr);

  Recording(std::unique_ptr<RecordingFile> file, std::shared_ptr<const LoadedMission> mission);
  ~Recording();

  /// With all of the settings. Teams, types, points and terrain are the same throughout a recording.
  [[nodiscard]] const std::shared_ptr<const LoadedMission>& mission() const { return mission_; }

  /// As of the writer's last flush.
  Result<RecordingInfo> info();

  /// The last sample at or before `tick`, or else the first. Playing through in order is quick.
  Result<Snapshot> snapshot_at(Tick tick);
  /// The first sample after `tick`, or else the last.
  Result<Snapshot> snapshot_after(Tick tick);

  /// The events of these types from `first` to `last` inclusive, in order; if there are more than `most`, the latest.
  /// An ActorId in them has only its serial, and their text lasts as long as this object.
  Result<Events> events(Tick first, Tick last, std::span<const EventType> types, int most);

  /// Every few seconds from `first` on.
  Result<std::vector<ScoreSample>> scores(Tick first);

  /// Fights the battle again from the save before `tick`. It is an error if that does not give the recorded battle.
  Result<Battle> battle_at(Tick tick, Host host = {});

  /// For the code that re-runs and branches it.
  [[nodiscard]] RecordingFile& file() { return *file_; }

 private:
  [[nodiscard]] Snapshot decoded(std::size_t sample) const;

  std::unique_ptr<RecordingFile> file_;
  std::shared_ptr<const LoadedMission> mission_;
  TrackBlock block_;  ///< The one that was last unpacked.
};

}  // namespace sitrep
