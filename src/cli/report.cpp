#include "cli/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "formats/text/wording.hpp"

namespace sitrep {

std::vector<Diagnostic> in_reading_order(const Diagnostics& diagnostics) {
  std::map<std::string_view, std::size_t> file_ranks;
  std::map<std::tuple<std::size_t, int, int, std::string_view>, const Diagnostic*> sorted;
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    const Origin& origin = diagnostic.origin;
    const std::string_view file = origin.file ? *origin.file : std::string_view();
    const std::size_t rank = file_ranks.emplace(file, file_ranks.size()).first->second;
    sorted[{rank, origin.line, origin.column, diagnostic.message}] = &diagnostic;
  }
  std::vector<Diagnostic> ordered;
  ordered.reserve(sorted.size());
  for (const auto& entry : sorted) ordered.push_back(*entry.second);
  return ordered;
}

Status report(const Diagnostics& diagnostics) {
  constexpr std::ptrdiff_t most_shown = 100;
  std::vector<Diagnostic> ordered = in_reading_order(diagnostics);
  const std::ptrdiff_t hidden = std::ssize(ordered) - most_shown;
  if (hidden > 0) {
    // Warnings must not push the errors out of sight.
    std::ranges::stable_sort(ordered, {}, &Diagnostic::severity);
    ordered.resize(most_shown);
    ordered.push_back({Severity::note, {}, fmt::format("at least {} more are not shown", with_commas(hidden))});
  }
  for (const Diagnostic& diagnostic : ordered) report(diagnostic);
  return diagnostics.error_count() > 0 ? Status::failed : Status::done;
}

Status report(const Diagnostic& diagnostic) {
  fmt::print(stderr, "{}\n", to_string(diagnostic));
  return diagnostic.severity == Severity::error ? Status::failed : Status::done;
}

std::optional<std::string> malformed_setting(std::span<const std::string> settings) {
  for (const std::string& setting : settings) {
    if (setting.find('=') != std::string::npos) continue;
    return fmt::format("--set takes PATH=VALUE, such as bots.respawn=5s, not {}", in_quotes(setting));
  }
  return std::nullopt;
}

Status report_usage(std::string_view message) {
  fmt::print(stderr, "sitrep: error: {}\nAdd --help to see the usage.\n", message);
  return Status::bad_usage;
}

}  // namespace sitrep
