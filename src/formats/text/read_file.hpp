#pragma once

#include <string>

#include "base/diagnostics.hpp"
#include "base/limits.hpp"

namespace sitrep {

/// All the bytes of a file or a pipe, or why they cannot be had.
tl::expected<std::string, std::string> read_file(const std::string& path, std::size_t most_bytes = limits::text_bytes);

}  // namespace sitrep
