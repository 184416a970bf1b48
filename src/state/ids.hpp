#pragma once

#include <cstdint>
#include <limits>

#include "base/fields.hpp"

namespace sitrep {

/// A count of steps since the battle began.
using Tick = std::int32_t;
inline constexpr Tick never = std::numeric_limits<Tick>::max();

/// The index of no row, squad, point, team or side.
inline constexpr int none = -1;

/// Names an actor for as long as it lives, and nobody after that. All zero names nobody.
struct ActorId {
  SITREP_RECORD();
  SITREP_STATE(std::uint32_t, slot, 0);
  /// Counts the battle's actors from 1. It is the `id` that users see.
  SITREP_STATE(std::uint32_t, serial, 0);

  bool operator==(const ActorId&) const = default;
  explicit operator bool() const { return serial != 0; }
};

}  // namespace sitrep
