#pragma once

#include "server/battles/live_battle.hpp"
#include "server/files/recording_watch.hpp"
#include "server/http/exchange.hpp"

namespace sitrep::server {

/// What a battle's viewers must be told.
struct News {
  int edition = 0;  ///< Rises with each change to `diagnostics`.
  std::shared_ptr<const std::vector<Diagnostic>> diagnostics;
  std::string moved_to;  ///< The battle that replaced it, if any.
  std::string_view cause;
};

/// A recording that clients are looking at, with the battle that is still writing it, if any. Any thread may call it.
class OpenBattle {
 public:
  OpenBattle(std::string id, std::unique_ptr<RecordingWatch> file, std::shared_ptr<const LoadedMission> mission,
             std::unique_ptr<LiveBattle> live = nullptr, std::string parent = {});

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const std::string& path() const { return file_->path(); }
  /// Whether its file has gone, or now holds another battle.
  [[nodiscard]] bool is_replaced() const { return !progress().is_live && file_->is_replaced(); }
  /// The battle that it branched from, if that is known.
  [[nodiscard]] const std::string& parent() const { return parent_; }
  [[nodiscard]] const LoadedMission& mission() const { return *mission_; }

  /// Null if it was not fought here. One that is over is still there.
  [[nodiscard]] LiveBattle* live() const { return live_.get(); }
  [[nodiscard]] Progress progress() const { return live_ ? live_->progress() : Progress{}; }

  /// A reader of the caller's own, so that nobody waits for anybody. It must not outlive this.
  [[nodiscard]] std::shared_ptr<Recording> read() const;
  /// One that holds `tick`, which is refused if the battle has not come to it.
  [[nodiscard]] std::shared_ptr<Recording> read_at(Tick tick) const;

  [[nodiscard]] News news() const;
  void show(const Diagnostics& diagnostics);
  void move_to(std::string id, std::string_view cause);

 private:
  std::string id_;
  std::unique_ptr<RecordingWatch> file_;
  std::string parent_;
  std::shared_ptr<const LoadedMission> mission_;
  std::unique_ptr<LiveBattle> live_;
  mutable std::mutex mutex_;
  News news_;
  /// The last reader, kept because it has loaded the missions that a branch had before it branched.
  mutable std::unique_ptr<Recording> spare_;
};

/// Clients know a recording by its id, and are not told where the server keeps it.
Diagnostics with_id(const Diagnostics& diagnostics, const std::string& path, const std::string& id);

/// Refuses one that does not open, and says why.
std::unique_ptr<Recording> open_recording(const std::string& id, const std::string& path,
                                          std::shared_ptr<const LoadedMission> loaded = nullptr);

/// The value, or else a refusal in the words of its error.
template <class Value>
Value value_of(Result<Value> result) {
  if (!result) throw Refusal(Code::faulty, result.error().message);
  return std::move(*result);
}

}  // namespace sitrep::server
