#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "battle/recording/camera.hpp"
#include "battle/recording/recording.hpp"
#include "battle/recording/recording_writer.hpp"

namespace sitrep {

/// Writes a recording as a battle goes on:
///
///   auto recorder = Recorder::start("river.sitrep", battle).value();
///   while (!battle.is_over()) {
///     battle.step(commands);
///     recorder->record(battle, commands);
///   }
///   recorder->finish(battle);
///
/// It flushes by itself about twice a second, and the file plays up to the last flush whatever becomes of the process.
class Recorder {
 public:
  /// Records from the battle's present tick. A file at `path` is replaced only if this succeeds.
  static Result<std::unique_ptr<Recorder>> start(const std::string& path, Battle& battle);

  /// Goes on with a recording that begins at `first` and is whole up to the battle's present tick. `block` is its last.
  Recorder(std::string path, Database database, Tick first, TrackBlock block, Battle& battle);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  /// If nobody has the recording open for reading by now, it is left as a single file.
  ~Recorder();

  /// Call it after every step, with that step's commands. A failure to write is kept for `flush` or `finish` to report.
  void record(const Battle& battle, std::span<const Command> commands = {});
  [[nodiscard]] bool has_failed() const { return fault_.has_value(); }

  /// Lets readers see all up to the present tick. It hashes the state, so it costs as much as a few ticks.
  Result<void> flush(const Battle& battle);

  /// Flushes, and marks the recording as closed. Nothing is recorded after that.
  Result<void> finish(const Battle& battle);

 private:
  template <class Work>
  Result<void> attempt(const Work& work);
  void sample(const Battle& battle);
  void check_point(const Battle& battle);
  void commit(const Battle& battle, bool is_closed);

  std::string path_;
  Database database_;
  RecordingWriter writer_;
  Camera camera_;
  TrackBlock block_;
  std::string encoded_;
  Tick first_;
  Tick recorded_at_;
  Tick sampled_at_;
  Tick hashed_at_;
  std::chrono::steady_clock::time_point committed_at_ = std::chrono::steady_clock::now();
  bool is_closed_ = false;
  std::optional<Diagnostic> fault_;
};

/// Another future for a recorded battle.
struct Departure {
  Tick tick = 0;
  std::vector<std::string>
      settings;  ///< `PATH=VALUE`, laid over those in force at the tick. They can name no new file.
  std::optional<std::uint64_t> seed;
};

struct Branch {
  Battle battle;
  std::unique_ptr<Recorder> recorder;
};

/// Starts a recording at `path` that has the past of `parent` up to the departure, and the battle that goes on from it.
std::optional<Branch> branch(Recording& parent, const Departure& departure, const std::string& path, Host host,
                             Diagnostics& diagnostics);

}  // namespace sitrep
