#pragma once

#include <mutex>
#include <optional>
#include <tuple>
#include <vector>

#include "server/files/stamp.hpp"
#include "state/ids.hpp"

namespace sitrep::server {

/// Tells a recording that has grown from one that has been replaced or removed. Any thread may call it.
class RecordingWatch {
 public:
  /// Make it before the recording is opened, so that no change goes unseen.
  explicit RecordingWatch(std::string path);

  [[nodiscard]] const std::string& path() const { return path_; }
  /// Once true, it stays so.
  bool is_replaced();

 private:
  struct Contents {
    /// What decides the course of a battle: its first tick, last branch, seed, settings and a hash of its files.
    std::tuple<Tick, std::optional<Tick>, std::uint64_t, std::vector<std::string>, std::size_t> battle;
    Tick last = 0;
    bool is_closed = false;
  };

  [[nodiscard]] std::optional<Contents> read() const;
  /// Whether the file holds more of the same battle, which is then noted.
  bool has_grown();

  std::string path_;
  std::mutex mutex_;
  Stamp stamp_;
  std::optional<Contents> growing_;  ///< Only for one that had not been closed when it was first seen.
  bool is_replaced_ = false;
};

}  // namespace sitrep::server
