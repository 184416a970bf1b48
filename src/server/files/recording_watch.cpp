#include "server/files/recording_watch.hpp"

#include <boost/container_hash/hash.hpp>

#include "battle/recording/recording_file.hpp"

namespace sitrep::server {

RecordingWatch::RecordingWatch(std::string path) : path_(std::move(path)), stamp_(stamp_of(path_)), growing_(read()) {
  if (growing_ && growing_->is_closed) growing_.reset();
}

std::optional<RecordingWatch::Contents> RecordingWatch::read() const {
  try {
    const RecordingFile file(path_);
    const RecordingInfo info = file.info();
    const MissionSource source = file.source_at(info.last);
    return Contents{{info.first, info.branched_at, info.seed, source.settings, boost::hash_value(source.files)},
                    info.last,
                    info.is_closed};
  } catch (const StorageFault&) {
    return std::nullopt;
  }
}

bool RecordingWatch::has_grown() {
  if (!growing_) return false;
  const std::optional<Contents> now = read();
  if (!now || now->battle != growing_->battle || now->last < growing_->last) return false;
  growing_->last = now->last;
  return true;
}

bool RecordingWatch::is_replaced() {
  const std::lock_guard lock(mutex_);
  const Stamp before = std::exchange(stamp_, stamp_of(path_));
  // A new recording is moved into place, but `cp` writes into the old file.
  if (!is_replaced_ && stamp_ != before) is_replaced_ = stamp_.inode != before.inode || !has_grown();
  return is_replaced_;
}

}  // namespace sitrep::server
