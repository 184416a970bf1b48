#include "formats/text/parse_bounds.hpp"

#include <array>
#include <cmath>

#include "formats/text/numbers.hpp"

namespace sitrep {
namespace {

struct Comparison {
  std::string_view words;
  bool is_lower_bound;
  bool is_strict;
};

constexpr std::array comparisons{
    Comparison{"at least ", true, false},  Comparison{"at most ", false, false}, Comparison{"more than ", true, true},
    Comparison{"less than ", false, true}, Comparison{"after ", true, true},     Comparison{"before ", false, true},
};

Bounds bounded_by(const Comparison& comparison, double amount) {
  Bounds range;
  if (comparison.is_lower_bound) {
    range.least = comparison.is_strict ? std::nextafter(amount, range.most) : amount;
  } else {
    range.most = comparison.is_strict ? std::nextafter(amount, range.least) : amount;
  }
  return range;
}

}  // namespace

std::optional<double> parse_percentage(std::string_view text) {
  constexpr double whole = 100;
  if (!text.ends_with('%')) return std::nullopt;
  const auto number = parse_number(text.substr(0, text.find_last_not_of(' ', text.size() - 2) + 1));
  return number && *number >= 0 && *number <= whole ? number : std::nullopt;
}

std::optional<Bounds> parse_bounds(std::string_view text, AmountParser parse_amount) {
  if (text == "never" || text == "none") return Bounds{0, 0};
  for (const Comparison& comparison : comparisons) {
    if (!text.starts_with(comparison.words)) continue;
    const auto amount = parse_amount(text.substr(comparison.words.size()));
    return amount ? std::optional(bounded_by(comparison, *amount)) : std::nullopt;
  }
  constexpr std::string_view to = " to ";
  const std::size_t middle = text.find(to);
  const auto least = parse_amount(text.substr(0, middle));
  const auto most = middle == std::string_view::npos ? least : parse_amount(text.substr(middle + to.size()));
  if (!least || !most || *least > *most) return std::nullopt;
  return Bounds{*least, *most};
}

}  // namespace sitrep
