#include "battle/recording/track_block.hpp"

#include <algorithm>

#include "battle/compression.hpp"
#include "battle/database.hpp"
#include "battle/recording/bytes.hpp"
#include "battle/recording/snapshot_codec.hpp"

namespace sitrep {
namespace {

/// A seek unpacks a whole block, and so does each flush pack one.
constexpr std::size_t full_bytes = std::size_t{128} << 10;
/// A snapshot of the most actors that a battle can have is under half of this.
constexpr std::uint64_t most_bytes = std::uint64_t{128} << 20;

}  // namespace

TrackBlock TrackBlock::unpack(std::string_view frame) {
  std::uint64_t bytes_left = most_bytes;
  const std::string bytes = decompress(frame, bytes_left);
  TrackBlock block;
  std::string_view rest = bytes;
  do {
    block.add(take_part(rest).value_or(""));
  } while (!rest.empty());
  return block;
}

std::string TrackBlock::pack() const { return compress(bytes_); }

void TrackBlock::add(std::string_view snapshot) {
  const std::optional<Tick> tick = tick_of_snapshot(snapshot);
  if (!tick || (!empty() && *tick <= ticks_.back())) throw_damaged("its tracks are out of order");
  ticks_.push_back(*tick);
  starts_.push_back(bytes_.size());
  append_part(bytes_, snapshot);
}

bool TrackBlock::is_full() const { return bytes_.size() >= full_bytes; }

std::string_view TrackBlock::sample(std::size_t index) const {
  std::string_view rest = std::string_view(bytes_).substr(starts_[index]);
  return *take_part(rest);
}

std::size_t TrackBlock::count_up_to(Tick tick) const { return std::ranges::upper_bound(ticks_, tick) - ticks_.begin(); }

}  // namespace sitrep
