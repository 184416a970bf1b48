#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>

#include "base/diagnostics.hpp"

namespace sitrep::bench {

struct Settings {
  std::filesystem::path shared;  ///< The folder that holds `missions/` and `data/maps/`.
  int runs = 3;                  ///< Sitrep's figures come from the median of this many.
  int peer_queries = 200;        ///< How many of a file's scenarios Boost's A* is timed on.

  [[nodiscard]] std::string mission(const std::string& name) const { return shared / "missions" / (name + ".yaml"); }
};

/// What was loaded. Throws the first fault if nothing was.
template <class Value>
Value loaded(std::optional<Value> value, const Diagnostics& diagnostics) {
  if (!value) throw std::runtime_error(to_string(diagnostics.all().front()));
  return std::move(*value);
}

}  // namespace sitrep::bench
