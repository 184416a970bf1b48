#include "formats/text/numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace sitrep {
namespace {

struct TimeUnit {
  std::string_view symbol;
  double milliseconds;
};

constexpr double milliseconds_per_second = 1000;
constexpr TimeUnit hour{"h", 3'600'000};
constexpr TimeUnit minute{"m", 60'000};
constexpr std::array time_units{hour, minute, TimeUnit{"s", milliseconds_per_second}, TimeUnit{"ms", 1}};

/// Removes the characters of `set` from the front of `text`, and returns them.
std::string_view take(std::string_view& text, std::string_view set) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(set));
  text.remove_prefix(taken.size());
  return taken;
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double number = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (fault != std::errc{} || end != text.data() + text.size() || !std::isfinite(number)) return std::nullopt;
  return number;
}

std::optional<double> parse_time(std::string_view text) {
  if (const auto seconds = parse_number(text)) return seconds;
  double milliseconds = 0;
  auto largest_left = time_units.begin();
  do {
    const auto amount = parse_number(take(text, "0123456789."));
    take(text, " ");
    const auto unit = std::ranges::find(largest_left, time_units.end(), take(text, "hms"), &TimeUnit::symbol);
    if (!amount || unit == time_units.end()) return std::nullopt;
    milliseconds += *amount * unit->milliseconds;
    largest_left = unit + 1;
    take(text, " ");
  } while (!text.empty());
  if (!std::isfinite(milliseconds)) return std::nullopt;
  return milliseconds / milliseconds_per_second;
}

std::string format_time(double seconds) {
  double left = std::round(seconds * milliseconds_per_second);
  std::string text;
  for (const TimeUnit& unit : {hour, minute}) {
    const double whole = std::floor(left / unit.milliseconds);
    if (whole <= 0) continue;
    text += fmt::format("{}{}", whole, unit.symbol);
    left -= whole * unit.milliseconds;
  }
  if (left != 0 || text.empty()) text += fmt::format("{}s", left / milliseconds_per_second);
  return text;
}

}  // namespace sitrep
