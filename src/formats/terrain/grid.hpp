#pragma once

#include <optional>

#include "base/diagnostics.hpp"
#include "base/limits.hpp"

namespace sitrep {

/// The largest grid, with its header and line ends, is a little over the limit for other text.
inline constexpr std::size_t most_grid_bytes = limits::text_bytes + (std::size_t{1} << 16);

/// A Moving AI `.map` file.
struct Grid {
  int width = 0;
  int height = 0;
  std::vector<std::string_view> rows;  ///< From the north edge. They view the text that was read.
};

std::optional<Grid> read_grid(std::string_view text, const Origin& file, Diagnostics& diagnostics);

}  // namespace sitrep
