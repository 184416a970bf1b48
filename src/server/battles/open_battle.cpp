#include "server/battles/open_battle.hpp"

#include <fmt/core.h>

#include "formats/text/wording.hpp"

namespace sitrep::server {

Diagnostics with_id(const Diagnostics& diagnostics, const std::string& path, const std::string& id) {
  Diagnostics renamed;
  for (Diagnostic diagnostic : diagnostics.all()) {
    if (diagnostic.origin.file && *diagnostic.origin.file == path) diagnostic.origin = Origin::of_file(id);
    renamed.add(std::move(diagnostic));
  }
  return renamed;
}

std::unique_ptr<Recording> open_recording(const std::string& id, const std::string& path,
                                          std::shared_ptr<const LoadedMission> loaded) {
  Diagnostics diagnostics;
  if (std::unique_ptr<Recording> recording = Recording::open(path, diagnostics, std::move(loaded))) return recording;
  throw Refusal(Code::faulty, fmt::format("cannot open {}: {}", in_quotes(id), diagnostics.all().back().message));
}

OpenBattle::OpenBattle(std::string id, std::unique_ptr<RecordingWatch> file,
                       std::shared_ptr<const LoadedMission> mission, std::unique_ptr<LiveBattle> live,
                       std::string parent)
    : id_(std::move(id)),
      file_(std::move(file)),
      parent_(std::move(parent)),
      mission_(std::move(mission)),
      live_(std::move(live)) {}

std::shared_ptr<Recording> OpenBattle::read() const {
  std::unique_lock lock(mutex_);
  auto recording = std::move(spare_);
  lock.unlock();
  if (!recording) recording = open_recording(id_, path(), mission_);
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
