#include "base/diagnostics.hpp"

#include <fmt/core.h>

namespace sitrep {

std::string_view name_of(Severity severity) {
  switch (severity) {
    case Severity::error:
      return "error";
    case Severity::warning:
      return "warning";
    case Severity::note:
      break;
  }
  return "note";
}

std::string to_string(const Diagnostic& diagnostic) {
  const Origin& origin = diagnostic.origin;
  std::string place = origin.file ? *origin.file : "sitrep";
  if (origin.line > 0) place += fmt::format(":{}", origin.line);
  if (origin.line > 0 && origin.column > 0) place += fmt::format(":{}", origin.column);
  return fmt::format("{}: {}: {}", place, name_of(diagnostic.severity), diagnostic.message);
}

void Diagnostics::add(Diagnostic diagnostic) {
  if (diagnostic.severity == Severity::error) ++errors_;
  all_.push_back(std::move(diagnostic));
}

}  // namespace sitrep
