#pragma once

#include "base/diagnostics.hpp"

namespace sitrep {

/// The diagnostics as a user reads them.
inline std::vector<std::string> messages_of(const Diagnostics& diagnostics) {
  std::vector<std::string> messages;
  for (const Diagnostic& diagnostic : diagnostics.all()) messages.push_back(to_string(diagnostic));
  return messages;
}

}  // namespace sitrep
