#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "state/ids.hpp"

namespace sitrep {

/// Encoded snapshots by rising tick, each after its size. They are compressed together, since each is much like the
/// one before.
class TrackBlock {
 public:
  /// Throws a StorageFault if it is damaged.
  static TrackBlock unpack(std::string_view frame);
  [[nodiscard]] std::string pack() const;

  /// Throws a StorageFault unless it is later than the others.
  void add(std::string_view snapshot);

  [[nodiscard]] bool empty() const { return ticks_.empty(); }
  [[nodiscard]] bool is_full() const;
  [[nodiscard]] const std::vector<Tick>& ticks() const { return ticks_; }
  [[nodiscard]] std::string_view sample(std::size_t index) const;
  /// How many samples are at or before the tick.
  [[nodiscard]] std::size_t count_up_to(Tick tick) const;

 private:
  std::string bytes_;
  std::vector<Tick> ticks_;
  std::vector<std::size_t> starts_;
};

}  // namespace sitrep
