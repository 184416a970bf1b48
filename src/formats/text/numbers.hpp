#pragma once

#include <optional>
#include <string>
#include <string_view>

// Numbers and times as people write them. None of this depends on the locale.
namespace sitrep {

/// A finite decimal number that fills `text`.
std::optional<double> parse_number(std::string_view text);

/// The seconds in `90`, `90s`, `250ms`, `2m30s` or `1h`.
std::optional<double> parse_time(std::string_view text);

/// The shortest spelling that `parse_time` reads back to within a millisecond.
std::string format_time(double seconds);

}  // namespace sitrep
