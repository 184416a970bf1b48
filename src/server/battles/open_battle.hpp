#pragma once

#include "server/battles/live_battle.hpp"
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
  OpenBattle(std::string id, std::string path, std::shared_ptr<const LoadedMission> mission,
             std::unique_ptr<LiveBattle> live = nullptr, std::string parent = {});

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const std::string& path() const { return path_; }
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
  std::string path_;
  std::string parent_;
  std::shared_ptr<const LoadedMission> mission_;
  std::unique_ptr<LiveBattle> live_;
  mutable std::mutex mutex_;
  News news_;
  /// The last reader, kept because it has loaded the missions that a branch had before it branched.
  mutable std::unique_ptr<Recording> spare_;
};

/// The value, or else a refusal in the words of its error.
template <class Value>
Value value_of(Result<Value> result) {
  if (!result) throw Refusal(Code::faulty, result.error().message);
  return std::move(*result);
}

}  // namespace sitrep::server
