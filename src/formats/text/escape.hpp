#pragma once

#include <string>
#include <string_view>

namespace sitrep {

/// A JSON string, with its quotes. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

/// A CSV cell that a spreadsheet shows as text: what it would run as a formula gets an apostrophe in front.
std::string csv_cell(std::string_view text);

}  // namespace sitrep
