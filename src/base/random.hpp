#pragma once

#include <cstdint>

#include "base/maths.hpp"

namespace sitrep {

/// What a random stream is for. Streams with different purposes are unrelated.
enum class Purpose : std::uint8_t {
  stagger,
  spread,
  spawn,
  spawn_ground,
  squad_anchor,
  first_team,
  tie,
  sidestep,
  right_of_way,
  posts,
  search
};

/// A short stream of numbers fixed by (seed, subject, tick, purpose), so no draw depends on who drew before.
class Random {
 public:
  Random(std::uint64_t seed, std::uint32_t subject, std::int32_t tick, Purpose purpose)
      : state_(mix(mix(seed + step * (1 + static_cast<std::uint64_t>(purpose))) ^
                   (std::uint64_t{subject} << 32 | static_cast<std::uint32_t>(tick)))) {}

  std::uint32_t bits() { return static_cast<std::uint32_t>(mix(state_ += step) >> 32); }

  /// From 0 up to, but not including, `count`.
  int below(int count) { return static_cast<int>(std::uint64_t{bits()} * static_cast<std::uint32_t>(count) >> 32); }

  /// From -1 up to 1.
  float signed_unit() { return static_cast<float>(bits() >> 8) * 0x1p-23F - 1; }

  /// Evenly over the disc of radius 1.
  Vec2 in_disc() {
    while (true) {
      const Vec2 point{signed_unit(), signed_unit()};
      if (length_squared(point) <= 1) return point;
    }
  }

 private:
  // The increment and the finaliser of SplitMix64.
  static constexpr std::uint64_t step = 0x9E3779B97F4A7C15;
  static constexpr std::uint64_t mix(std::uint64_t value) {
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
  }

  std::uint64_t state_;
};

}  // namespace sitrep
