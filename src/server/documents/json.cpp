#include "server/documents/json.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "server/http/exchange.hpp"
#include "server/limits.hpp"
#include "state/ids.hpp"

namespace sitrep::server {

std::string text_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json parse_object(std::string_view text) {
  int values = 0;
  const auto count = [&](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    if (depth <= limits::nesting && ++values <= limits::request_values) return true;
    throw Refusal(Code::too_large, fmt::format("that is past the limit of {} values or {} levels of nesting a request",
                                               limits::request_values, limits::nesting));
  };
  Json json = Json::parse(text, count, false);
  if (!json.is_object()) throw Refusal(Code::malformed, "a command must be a JSON object");
  return json;
}

Json json_of(Vec2 place) { return Json::array({place.x, place.y}); }

Json json_of(std::span<const Diagnostic> diagnostics) {
  return array_of(diagnostics, [](const Diagnostic& diagnostic) {
    const Origin& origin = diagnostic.origin;
    return Json{{"severity", name_of(diagnostic.severity)},
                {"file", origin.file ? Json(*origin.file) : Json()},
                {"line", origin.line > 0 ? Json(origin.line) : Json()},
                {"column", origin.column > 0 ? Json(origin.column) : Json()},
                {"message", diagnostic.message}};
  });
}

Json index_or_null(int index) { return index == none ? Json() : Json(index); }

Json text_or_null(std::string_view text) { return text.empty() ? Json() : Json(text); }

}  // namespace sitrep::server
