#include "formats/text/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace sitrep {
namespace {

constexpr std::size_t longest_quotation = 60;
constexpr std::size_t most_names_listed = 16;
constexpr int most_errors = 1000;

char lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

/// The insertions, deletions, changes and swaps that turn one word into the other, whatever their case.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  const std::size_t stride = to.size() + 1;
  std::vector<std::size_t> edits((from.size() + 1) * stride);
  const auto same = [&](std::size_t row, std::size_t column) { return lower(from[row - 1]) == lower(to[column - 1]); };
  for (std::size_t row = 0; row <= from.size(); ++row) {
    for (std::size_t column = 0; column <= to.size(); ++column) {
      const std::size_t here = row * stride + column;
      if (row == 0 || column == 0) {
        edits[here] = row + column;
        continue;
      }
      edits[here] = std::min(
          {edits[here - 1] + 1, edits[here - stride] + 1, edits[here - stride - 1] + (same(row, column) ? 0 : 1)});
      if (row > 1 && column > 1 && same(row, column - 1) && same(row - 1, column)) {
        edits[here] = std::min(edits[here], edits[here - 2 * stride - 2] + 1);
      }
    }
  }
  return edits.back();
}

}  // namespace

std::string in_quotes(std::string_view text) {
  return fmt::format("{:?}{}", text.substr(0, longest_quotation), text.size() > longest_quotation ? "..." : "");
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view harmless = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./:@%";
  if (!text.empty() && text.find_first_not_of(harmless) == std::string_view::npos) return std::string(text);
  std::string word = "'";
  for (const char& character : text) word += character == '\'' ? R"('\'')" : std::string_view(&character, 1);
  return word + "'";
}

std::string with_commas(std::int64_t number) {
  const auto bits = static_cast<std::uint64_t>(number);  // `group_digits` takes no sign.
  return fmt::format("{}{}", number < 0 ? "-" : "", fmt::group_digits(number < 0 ? 0 - bits : bits));
}

std::string counted(std::int64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

std::optional<std::string_view> nearest_name(std::string_view word, std::span<const std::string_view> names) {
  if (word.size() > longest_quotation) return std::nullopt;
  constexpr std::size_t letters_per_slip = 3;
  std::size_t fewest = (word.size() + 1) / letters_per_slip + 1;
  std::optional<std::string_view> nearest;
  for (const std::string_view name : names) {
    if (name.size() >= word.size() + fewest) continue;
    const std::size_t edits = edit_distance(word, name);
    if (edits >= fewest) continue;
    fewest = edits;
    nearest = name;
  }
  return nearest;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> names) {
  if (const auto nearest = nearest_name(word, names)) return fmt::format("did you mean {}?", in_quotes(*nearest));
  if (names.empty()) return "there are none";
  const auto listed = names.first(std::min(names.size(), most_names_listed));
  return fmt::format("choose from {}{}", fmt::join(listed, ", "), listed.size() < names.size() ? ", ..." : "");
}

bool is_flooded(const Diagnostics& diagnostics) { return diagnostics.error_count() >= most_errors; }

}  // namespace sitrep
