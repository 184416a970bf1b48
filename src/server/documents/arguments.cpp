#include "server/documents/arguments.hpp"

#include <fmt/core.h>

#include <charconv>

#include "formats/text/wording.hpp"

namespace sitrep::server {
namespace {

[[noreturn]] void refuse(std::string_view name, std::string_view wanted) {
  throw Refusal(Code::malformed, fmt::format("\"{}\" must be {}", name, wanted));
}

}  // namespace

Arguments::Arguments(const Target& target) {
  for (const auto& [name, text] : target.query) values_[name] = text;
}

void Arguments::allow_only(const Keys& keys) const {
  const std::span known(keys.begin(), std::ranges::find(keys, std::string_view()));
  for (const auto& entry : values_.items()) {
    if (std::ranges::count(known, entry.key()) > 0) continue;
    throw Refusal(Code::malformed,
                  fmt::format("unknown key {}; {}", in_quotes(entry.key()), suggestion(entry.key(), known)));
  }
}

const Json& Arguments::value(const char* name) const {
  static const Json missing;
  return values_.contains(name) ? values_[name] : missing;
}

bool Arguments::has(const char* name) const { return !value(name).is_null(); }

std::string Arguments::text(const char* name) const {
  if (!value(name).is_string()) refuse(name, "given, as text");
  return value(name);
}

std::vector<std::string> Arguments::texts(const char* name) const {
  if (!has(name)) return {};
  if (!value(name).is_array() || !std::all_of(value(name).begin(), value(name).end(), std::mem_fn(&Json::is_string))) {
    refuse(name, "a list of texts");
  }
  return value(name);
}

bool Arguments::flag(const char* name) const {
  if (has(name) && !value(name).is_boolean()) refuse(name, "true or false");
  return value(name) == true;
}

double Arguments::number(const char* name, double least, double most) const {
  if (!value(name).is_number() || value(name) < least || value(name) > most) {
    refuse(name, fmt::format("a number from {} to {}", least, most));
  }
  return value(name);
}

std::uint64_t Arguments::whole_number(const char* name, std::uint64_t most) const {
  const std::string digits = value(name).is_string() ? text(name) : text_of(value(name));
  std::uint64_t number = 0;
  const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (fault != std::errc{} || end != digits.data() + digits.size() || number > most) {
    refuse(name, fmt::format("a whole number from 0 to {}", most));
  }
  return number;
}

}  // namespace sitrep::server
