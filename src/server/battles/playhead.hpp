#pragma once

#include "server/battles/registry.hpp"

namespace sitrep::server {

/// One viewer's place in a battle. It either follows the live battle or replays the recording, at a pace of its own.
class Playhead {
 public:
  struct Status {
    bool is_live = false;
    bool is_following = false;
    Pace pace;
    Tick tick = 0;
    Tick last_tick = 0;
  };

  /// With a tick it starts paused there.
  Playhead(BattleHandle battle, std::optional<Tick> tick, Clock::time_point now);

  /// While it follows the live battle, those who `may_drive` do these to the battle itself. Others leave it.
  void set_playing(bool is_playing, bool may_drive);
  void set_speed(double speed, bool may_drive);
  void step(bool may_drive);

  void step_back();
  void seek(Tick tick);
  void go_live();

  /// Moves on with the clock, and returns a frame if there is a new one and the stream has room for it.
  std::optional<std::string> advance(Clock::time_point now, bool is_viewer_ready);

  [[nodiscard]] Status status() const;
  [[nodiscard]] const RecordingInfo& recorded() const { return recorded_; }

 private:
  [[nodiscard]] Tick tick() const { return static_cast<Tick>(position_); }
  [[nodiscard]] Tick last_tick() const { return std::max(recorded_.last, progress_.tick); }
  void look(Clock::time_point now);
  void leave_live();
  void replay(double seconds);
  std::optional<std::string> next_frame();

  BattleHandle battle_;
  std::shared_ptr<Recording> recording_;
  RecordingInfo recorded_;
  Progress progress_;

  bool is_following_ = false;
  Pace pace_;
  double position_ = 0;    ///< In ticks.
  Tick looked_up_ = none;  ///< The tick that `shown_` was found for.
  Tick shown_ = none;

  Clock::time_point advanced_at_;
  Clock::time_point frame_at_;
  Clock::time_point look_at_;
};

}  // namespace sitrep::server
