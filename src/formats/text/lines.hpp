#pragma once

#include <algorithm>
#include <string_view>

#include "base/diagnostics.hpp"

namespace sitrep {

/// Gives a text's lines, however they end, and knows where the last one was.
struct Lines {
  Lines(std::string_view text, const Origin& file) : rest(text), origin{file.file} {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());
  }

  std::string_view next() {
    constexpr std::string_view line_end = "\r\n";  // Or either alone.
    const std::string_view line(rest.begin(), std::ranges::find_first_of(rest, line_end));
    rest.remove_prefix(line.size());
    for (const char character : line_end) {
      if (rest.starts_with(character)) rest.remove_prefix(1);
    }
    ++origin.line;
    origin.column = 1;
    return line;
  }

  [[nodiscard]] bool are_spent() const { return rest.find_first_not_of(" \t\r\n") == std::string_view::npos; }

  std::string_view rest;
  Origin origin;
};

}  // namespace sitrep
