#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

namespace sitrep {

/// Where something was written. Lines and columns count from 1, and 0 means unknown.
struct Origin {
  std::shared_ptr<const std::string> file;
  int line = 0;
  int column = 0;

  static Origin of_file(std::string name) { return {std::make_shared<const std::string>(std::move(name))}; }
};

enum class Severity : std::uint8_t { error, warning, note };

std::string_view name_of(Severity severity);

struct Diagnostic {
  Severity severity = Severity::error;
  Origin origin;
  std::string message;  ///< What is wrong, then the likely fix.
};

/// `file:line:column: error: message`, without the parts that are unknown.
std::string to_string(const Diagnostic& diagnostic);

/// Gathers faults, so that a reader can go on and report them all in one pass.
class Diagnostics {
 public:
  void error(Origin origin, std::string message) { add({Severity::error, std::move(origin), std::move(message)}); }
  void warning(Origin origin, std::string message) { add({Severity::warning, std::move(origin), std::move(message)}); }
  void add(Diagnostic diagnostic);

  [[nodiscard]] int error_count() const { return errors_; }
  [[nodiscard]] std::span<const Diagnostic> all() const { return all_; }

 private:
  std::vector<Diagnostic> all_;
  int errors_ = 0;
};

/// For work that stops at its first fault.
template <class Value>
using Result = tl::expected<Value, Diagnostic>;

inline tl::unexpected<Diagnostic> failure(Origin origin, std::string message) {
  return tl::unexpected(Diagnostic{Severity::error, std::move(origin), std::move(message)});
}

}  // namespace sitrep
