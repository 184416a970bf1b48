#pragma once

#include <limits>

#include "base/diagnostics.hpp"

namespace sitrep {

/// The values that an expectation allows: `3`, `at least 3`, `less than 3`, `2 to 5`, `never`.
struct Bounds {
  double least = -std::numeric_limits<double>::infinity();
  double most = std::numeric_limits<double>::infinity();
  std::string text;  ///< As it was written.
  Origin origin;

  [[nodiscard]] bool holds(double value) const { return value >= least && value <= most; }
};

/// In seconds: `before 30s`, `1m to 2m`.
struct TimeBounds : Bounds {};

/// In percent: `45% to 55%`.
struct ShareBounds : Bounds {};

}  // namespace sitrep
