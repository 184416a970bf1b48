#pragma once

#include "base/diagnostics.hpp"
#include "cli/command.hpp"

// Faults, on standard error.
namespace sitrep {

/// File by file and from top to bottom, without repeats.
std::vector<Diagnostic> in_reading_order(const Diagnostics& diagnostics);

/// Prints them, and returns `failed` if any is an error.
Status report(const Diagnostics& diagnostics);
Status report(const Diagnostic& diagnostic);

/// What is wrong with the first `--set` that is not PATH=VALUE.
std::optional<std::string> malformed_setting(std::span<const std::string> settings);

/// Prints a fault in the command line, and returns `bad_usage`.
Status report_usage(std::string_view message);

}  // namespace sitrep
