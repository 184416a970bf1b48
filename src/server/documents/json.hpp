#pragma once

#include <nlohmann/json.hpp>
#include <span>

#include "base/diagnostics.hpp"
#include "base/maths.hpp"

namespace sitrep::server {

/// With the engine's own floats, so that 0.4 is written as 0.4.
using Json = nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t, std::uint64_t, float>;

/// Bytes that are not UTF-8 become U+FFFD.
std::string text_of(const Json& json);

/// Refuses what is not one object, of modest depth and size.
Json parse_object(std::string_view text);

Json json_of(Vec2 place);
Json json_of(std::span<const Diagnostic> diagnostics);
/// Null for `none`.
Json index_or_null(int index);
/// Null if it is empty.
Json text_or_null(std::string_view text);

template <class Enum>
std::string_view word_for(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

/// For whatever has a centre and a radius.
template <class Circles>
Json circles_json(const Circles& circles) {
  Json array = Json::array();
  for (const auto& circle : circles) array.push_back({{"at", json_of(circle.at)}, {"radius", circle.radius}});
  return array;
}

template <class Items, class Describe>
Json array_of(const Items& items, const Describe& describe) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(describe(item));
  return array;
}

}  // namespace sitrep::server
