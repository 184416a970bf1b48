#pragma once

#include "server/documents/json.hpp"
#include "server/http/exchange.hpp"
#include "state/ids.hpp"

namespace sitrep::server {

/// The keys that a request may have. Those left empty are unused.
using Keys = std::array<std::string_view, 5>;

/// What a client gave, in a query or as a JSON object. Each reader refuses a value that is missing or of the wrong
/// kind, and names it.
class Arguments {
 public:
  explicit Arguments(const Target& target);
  explicit Arguments(std::string_view json) : values_(parse_object(json)) {}

  /// Refuses any other key, and suggests the nearest.
  void allow_only(const Keys& keys) const;

  [[nodiscard]] bool has(const char* name) const;

  [[nodiscard]] std::string text(const char* name) const;
  /// None if it is missing.
  [[nodiscard]] std::vector<std::string> texts(const char* name) const;
  /// False if it is missing.
  [[nodiscard]] bool flag(const char* name) const;
  [[nodiscard]] double number(const char* name, double least, double most) const;
  /// It may be written as a string.
  [[nodiscard]] std::uint64_t whole_number(const char* name, std::uint64_t most) const;
  [[nodiscard]] int count(const char* name, int most = never) const {
    return static_cast<int>(whole_number(name, most));
  }

 private:
  [[nodiscard]] const Json& value(const char* name) const;

  Json values_ = Json::object();
};

}  // namespace sitrep::server
