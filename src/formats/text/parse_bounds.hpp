#pragma once

#include <optional>
#include <string_view>

#include "defs/bounds.hpp"

namespace sitrep {

using AmountParser = std::optional<double> (*)(std::string_view);

/// The number in `45%`.
std::optional<double> parse_percentage(std::string_view text);

/// Reads `A`, `A to B`, `at least A`, `at most A`, `more than A`, `less than A`, `after A`, `before A`, `never` or
/// `none`. A range that holds nothing, such as `5 to 2`, is refused.
std::optional<Bounds> parse_bounds(std::string_view text, AmountParser parse_amount);

}  // namespace sitrep
