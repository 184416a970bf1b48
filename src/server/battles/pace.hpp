#pragma once

#include <algorithm>

#include "server/clock.hpp"
#include "server/limits.hpp"

namespace sitrep::server {

struct Pace {
  static constexpr double slowest = 0.25;
  static constexpr double fastest = 64;

  bool is_playing = true;
  double speed = 1;  ///< Seconds of battle in a second.
};

/// When the frame after one of this size may follow it.
inline Clock::time_point next_frame_time(Clock::time_point now, std::size_t bytes) {
  return later(now,
               std::max(1.0 / limits::frames_a_second, static_cast<double>(bytes) / limits::stream_bytes_a_second));
}

}  // namespace sitrep::server
