#include "server/battles/live_battle.hpp"

#include <fmt/core.h>

#include "battle/recording/snapshot_codec.hpp"
#include "server/files/stamp.hpp"

namespace sitrep::server {
namespace {

/// A battle that falls further behind the clock than this does not hurry to catch up.
constexpr double most_seconds_behind = 0.1;
/// A frame shows the shots of at most this much battle time, so that it is no larger at a high speed.
constexpr double seconds_of_shots = 0.5;

void insist(const Result<void>& result) {
  if (!result) throw std::runtime_error(result.error().message);
}

}  // namespace

LiveBattle::LiveBattle(Fight fight, std::string path, Pace pace)
    : fight_(std::move(fight)), path_(std::move(path)), progress_{.is_live = true, .pace = pace} {
  flush();
  thread_ = std::thread(&LiveBattle::run, this);
}

LiveBattle::~LiveBattle() {
  stop();
  thread_.join();
}

Progress LiveBattle::progress() const {
  const std::lock_guard lock(mutex_);
  return progress_;
}

void LiveBattle::change(const std::function<void()>& edit) {
  const std::lock_guard lock(mutex_);
  edit();
  changed_.notify_all();
}

void LiveBattle::set_playing(bool is_playing) {
  change([&] {
    if (!progress_.pace.is_playing) step_at_ = Clock::now();
    progress_.pace.is_playing = is_playing;
  });
}

void LiveBattle::set_speed(double speed) {
  change([&] { progress_.pace.speed = speed; });
}

void LiveBattle::step() {
  change([&] {
    progress_.pace.is_playing = false;
    ++steps_owed_;
  });
}

void LiveBattle::record_up_to(Tick tick) {
  std::unique_lock lock(mutex_);
  if (tick <= flushed_) return;
  is_flush_wanted_ = true;
  changed_.notify_all();
  changed_.wait(lock, [&] { return tick <= flushed_ || !is_flush_wanted_ || !progress_.is_live; });
}

void LiveBattle::stop() {
  change([&] {
    is_stop_wanted_ = true;
    if (progress_.is_live) progress_.pace.is_playing = false;
  });
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return !progress_.is_live; });
}

void LiveBattle::run() {
  std::string fault;
  try {
    while (!fight_->battle.is_over() && !fight_->recorder->has_failed()) {
      const Job job = wait_for_job();
      if (job == Job::stop) break;
      job == Job::step ? take_step() : flush();
      if (is_full()) {
        fault = fmt::format("its recording has reached the limit of {} GB", limits::live_recording_bytes >> 30);
        break;
      }
    }
    publish();
    insist(fight_->recorder->finish(fight_->battle));
  } catch (const std::exception& failure) {
    fault = failure.what();
  }
  recorder_ = std::move(fight_->recorder);
  camera_.reset();
  fight_.reset();
  change([&] {
    progress_.is_live = false;
    progress_.fault = fault;
  });
}

LiveBattle::Job LiveBattle::wait_for_job() {
  std::unique_lock lock(mutex_);
  while (!is_stop_wanted_) {
    const Pace pace = progress_.pace;
    const Clock::time_point now = Clock::now();
    if (is_flush_wanted_) return Job::flush;
    if (steps_owed_ > 0) {
      --steps_owed_;
      return Job::step;
    }
    if (!pace.is_playing) {
      if (flushed_ != fight_->battle.state().tick) return Job::flush;
      changed_.wait(lock);
    } else if (now < step_at_) {
      changed_.wait_until(lock, step_at_);
    } else {
      step_at_ = later(std::max(step_at_, later(now, -most_seconds_behind)),
                       fight_->battle.theatre().tick_seconds() / pace.speed);
      return Job::step;
    }
  }
  return Job::stop;
}

void LiveBattle::take_step() {
  Battle& battle = fight_->battle;
  battle.step();
  fight_->recorder->record(battle);
  const Clock::time_point now = Clock::now();
  if (Seconds(frame_at_ - now).count() * progress().pace.speed <= seconds_of_shots) camera_->note_shots(battle);
  if (now >= frame_at_) publish();
}

bool LiveBattle::is_full() const {
  constexpr Tick ticks_between_checks = 256;
  return fight_->battle.state().tick % ticks_between_checks == 0 &&
         stamp_of(path_).size >= limits::live_recording_bytes;
}

void LiveBattle::publish() {
  const Tick tick = fight_->battle.state().tick;
  if (const Progress shown = progress(); shown.frame && shown.tick == tick) return;
  auto frame = std::make_shared<std::string>();
  encode(camera_->take(fight_->battle), *frame);
  frame_at_ = next_frame_time(Clock::now(), frame->size());
  const std::lock_guard lock(mutex_);
  progress_.tick = tick;
  progress_.frame = std::move(frame);
}

void LiveBattle::flush() {
  insist(fight_->recorder->flush(fight_->battle));
  publish();
  change([&] {
    flushed_ = fight_->battle.state().tick;
    is_flush_wanted_ = false;
  });
}

}  // namespace sitrep::server
