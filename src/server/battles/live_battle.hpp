#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "base/parallel.hpp"
#include "battle/recording/camera.hpp"
#include "battle/recording/recorder.hpp"
#include "server/battles/pace.hpp"

namespace sitrep::server {

/// A battle being recorded, with the threads that it borrows.
struct Fight {
  std::unique_ptr<Workers> workers;
  Battle battle;
  std::unique_ptr<Recorder> recorder;
};

/// How a live battle stands.
struct Progress {
  bool is_live = false;
  Pace pace;
  Tick tick = 0;                             ///< That of `frame`.
  std::shared_ptr<const std::string> frame;  ///< An encoded snapshot.
  std::string fault;                         ///< Why it stopped early, if that was not asked for.
};

/// Fights a battle on a thread of its own, in step with the clock. It leaves its latest frame for whoever wants it, and
/// so never waits for a viewer. Any thread may call it.
class LiveBattle {
 public:
  /// `path` is that of the fight's recording.
  LiveBattle(Fight fight, std::string path, Pace pace);
  LiveBattle(const LiveBattle&) = delete;
  LiveBattle& operator=(const LiveBattle&) = delete;
  ~LiveBattle();

  [[nodiscard]] Progress progress() const;

  void set_playing(bool is_playing);
  void set_speed(double speed);
  /// Pauses, and takes one more tick.
  void step();

  /// Returns once the recording holds `tick`, or all that has been fought if that is less.
  void record_up_to(Tick tick);
  /// Returns once the recording is closed. Its pace is left paused, unless it was already over.
  void stop();

 private:
  enum class Job : std::uint8_t { step, flush, stop };

  void run();
  Job wait_for_job();
  void take_step();
  [[nodiscard]] bool is_full() const;
  void publish();
  void flush();
  void change(const std::function<void()>& edit);

  // Only its own thread touches these.
  std::optional<Fight> fight_;
  std::string path_;
  std::optional<Camera> camera_{std::in_place};
  Clock::time_point frame_at_;
  /// Kept once the fight is over, since it can leave a single file only after the last reader has gone.
  std::unique_ptr<Recorder> recorder_;

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  Progress progress_;
  Clock::time_point step_at_ = Clock::now();
  Tick flushed_ = none;
  int steps_owed_ = 0;
  bool is_flush_wanted_ = false;
  bool is_stop_wanted_ = false;

  std::thread thread_;
};

}  // namespace sitrep::server
