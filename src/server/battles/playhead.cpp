#include "server/battles/playhead.hpp"

#include "battle/recording/snapshot_codec.hpp"

namespace sitrep::server {
namespace {

/// How often a recording that is still open is asked how far it goes.
constexpr double seconds_between_looks = 0.25;

}  // namespace

Playhead::Playhead(BattleHandle battle, std::optional<Tick> tick, Clock::time_point now)
    : battle_(std::move(battle)), recording_(battle_->read()), advanced_at_(now) {
  look(now);
  position_ = recorded_.first;
  if (tick) {
    pace_.is_playing = false;
    seek(*tick);
  } else if (progress_.is_live) {
    go_live();
  }
}

void Playhead::look(Clock::time_point now) {
  const bool was_live = progress_.is_live;
  progress_ = battle_->progress();
  if (was_live == progress_.is_live && (recorded_.is_closed || now < look_at_)) return;
  look_at_ = later(now, seconds_between_looks);
  const Tick last_before = recorded_.last;
  recorded_ = value_of(recording_->info());
  if (looked_up_ > last_before && looked_up_ != shown_) looked_up_ = none;
}

void Playhead::leave_live() {
  if (!is_following_) return;
  is_following_ = false;
  pace_ = battle_->progress().pace;
}

void Playhead::set_playing(bool is_playing, bool may_drive) {
  if (is_following_ && may_drive) return battle_->live()->set_playing(is_playing);
  if (is_following_ && is_playing) return;
  leave_live();
  pace_.is_playing = is_playing;
  if (is_playing && !progress_.is_live && tick() >= last_tick()) position_ = recorded_.first;
}

void Playhead::set_speed(double speed, bool may_drive) {
  if (is_following_ && may_drive) return battle_->live()->set_speed(speed);
  leave_live();
  pace_.speed = speed;
}

void Playhead::step(bool may_drive) {
  if (is_following_ && may_drive) return battle_->live()->step();
  leave_live();
  pace_.is_playing = false;
  const Tick next = value_of(recording_->snapshot_after(tick())).tick;
  seek(next > tick() ? next : last_tick());
}

void Playhead::step_back() {
  leave_live();
  pace_.is_playing = false;
  position_ = value_of(recording_->snapshot_at(tick() - 1)).tick;
}

void Playhead::seek(Tick tick) {
  leave_live();
  position_ = std::clamp(tick, recorded_.first, std::max(recorded_.first, last_tick()));
  // One who pauses at the end of a running battle wants to stay there.
  if (progress_.is_live && tick >= last_tick() && (pace_.is_playing || !progress_.pace.is_playing)) go_live();
}

void Playhead::go_live() {
  is_following_ = progress_.is_live;
  position_ = last_tick();
}

void Playhead::replay(double seconds) {
  position_ = std::min<double>(position_ + seconds * pace_.speed * recorded_.tick_rate, last_tick());
  if (!progress_.is_live) {
    pace_.is_playing = tick() < last_tick();
    return;
  }
  const bool keeps_up = pace_.speed >= progress_.pace.speed || !progress_.pace.is_playing;
  if (keeps_up && tick() >= recorded_.last) go_live();
}

std::optional<std::string> Playhead::advance(Clock::time_point now, bool is_viewer_ready) {
  const double seconds = Seconds(now - std::exchange(advanced_at_, now)).count();
  look(now);
  if (is_following_ && !progress_.is_live) {
    go_live();
    pace_ = {.is_playing = false, .speed = progress_.pace.speed};
  }
  if (!is_following_ && pace_.is_playing) replay(seconds);
  if (now < frame_at_ || !is_viewer_ready) return std::nullopt;
  std::optional<std::string> frame = next_frame();
  if (frame) frame_at_ = next_frame_time(now, frame->size());
  return frame;
}

std::optional<std::string> Playhead::next_frame() {
  if (is_following_) position_ = progress_.tick;
  if (std::exchange(looked_up_, tick()) == tick()) return std::nullopt;
  if (progress_.frame && tick() == progress_.tick) {
    return std::exchange(shown_, tick()) == tick() ? std::nullopt : std::optional(*progress_.frame);
  }
  const Snapshot snapshot = value_of(recording_->snapshot_at(tick()));
  // A frame that came live may be later than the last sample before it.
  const bool is_shown = snapshot.tick <= shown_ && shown_ <= tick();
  if (is_shown) return std::nullopt;
  shown_ = snapshot.tick;
  std::string frame;
  encode(snapshot, frame);
  return frame;
}

Playhead::Status Playhead::status() const {
  return {.is_live = progress_.is_live,
          .is_following = is_following_,
          .pace = is_following_ ? progress_.pace : pace_,
          .tick = tick(),
          .last_tick = last_tick()};
}

}  // namespace sitrep::server
