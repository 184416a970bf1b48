#include "server/battles/open_battle.hpp"

#include <fmt/core.h>

namespace sitrep::server {

OpenBattle::OpenBattle(std::string id, std::string path, std::shared_ptr<const LoadedMission> mission,
                       std::unique_ptr<LiveBattle> live, std::string parent)
    : id_(std::move(id)),
      path_(std::move(path)),
      parent_(std::move(parent)),
      mission_(std::move(mission)),
      live_(std::move(live)) {}

std::shared_ptr<Recording> OpenBattle::read() const {
  std::unique_lock lock(mutex_);
  auto recording = std::move(spare_);
  lock.unlock();
  Diagnostics diagnostics;
  if (!recording) recording = Recording::open(path_, diagnostics, mission_);
  if (!recording) throw Refusal(Code::faulty, "the recording cannot be read", diagnostics);
  return {recording.release(), [this](Recording* used) {
            std::unique_ptr<Recording> owned(used);
            const std::lock_guard keeping(mutex_);
            spare_.swap(owned);
          }};
}

std::shared_ptr<Recording> OpenBattle::read_at(Tick tick) const {
  if (live_ && tick <= live_->progress().tick) live_->record_up_to(tick);
  std::shared_ptr<Recording> recording = read();
  const RecordingInfo info = value_of(recording->info());
  if (tick < info.first || tick > info.last) {
    throw Refusal(Code::faulty, fmt::format("there is no tick {}; this battle runs from {} to {}", tick, info.first,
                                            std::max(info.last, progress().tick)));
  }
  return recording;
}

News OpenBattle::news() const {
  const std::lock_guard lock(mutex_);
  return news_;
}

void OpenBattle::show(const Diagnostics& diagnostics) {
  const std::lock_guard lock(mutex_);
  news_.diagnostics = std::make_shared<std::vector<Diagnostic>>(diagnostics.all().begin(), diagnostics.all().end());
  ++news_.edition;
}

void OpenBattle::move_to(std::string id, std::string_view cause) {
  const std::lock_guard lock(mutex_);
  news_.moved_to = std::move(id);
  news_.cause = cause;
}

}  // namespace sitrep::server
