#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/diagnostics.hpp"

// The pieces that messages are made of.
namespace sitrep {

/// A user's text in double quotes, on one line and cut short if it is long.
std::string in_quotes(std::string_view text);

/// The text as one word of a shell command.
std::string shell_word(std::string_view text);

/// `1,000,000`.
std::string with_commas(std::int64_t number);

/// `1 seed`, `2 seeds`.
std::string counted(std::int64_t number, std::string_view noun);

/// The name that `word` is most likely a slip for, if any is near enough.
std::optional<std::string_view> nearest_name(std::string_view word, std::span<const std::string_view> names);

/// The likely fix for an unknown `word`: the nearest name, or else the names to choose from.
std::string suggestion(std::string_view word, std::span<const std::string_view> names);

/// Whether there are more errors than anyone would read. Readers stop then, so that a huge bad file is refused quickly.
bool is_flooded(const Diagnostics& diagnostics);

}  // namespace sitrep
