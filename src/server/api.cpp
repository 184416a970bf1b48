#include "server/api.hpp"

#include <fmt/format.h>

#include "battle/explain/explain.hpp"
#include "formats/text/wording.hpp"
#include "server/built_in.hpp"
#include "server/documents/arguments.hpp"
#include "server/documents/battle_documents.hpp"
#include "server/stream.hpp"

namespace sitrep::server {
namespace {

constexpr int protocol_version = 1;

/// One request to a route.
struct Call {
  const Parts& parts;
  const Request& request;
  Arguments arguments;

  [[nodiscard]] BattleHandle battle() const { return parts.registry.find(arguments.text("battle")); }
  [[nodiscard]] int count_or(const char* name, int otherwise, int most = never) const {
    return arguments.has(name) ? arguments.count(name, most) : otherwise;
  }
  [[nodiscard]] Changes changes(Changes changes = {}) const {
    std::ranges::copy(arguments.texts("settings"), std::back_inserter(changes.settings));
    if (arguments.has("seed")) changes.seed = arguments.whole_number("seed", UINT64_MAX);
    return changes;
  }
};

std::string get_server(const Call& call) {
  return text_of({{"protocol", protocol_version},
                  {"operator", call.parts.gate.is_operator(call.request)},
                  {"folder", call.parts.folder.name()},
                  {"home", text_or_null(call.parts.launcher.home())}});
}

std::string get_library(const Call& call) { return call.parts.library.json(call.parts.launcher.home()); }

std::string get_battle(const Call& call) { return description_json(*call.battle()); }

std::string get_terrain(const Call& call) {
  const BattleHandle battle = call.battle();
  const std::vector<std::uint8_t>& cells = battle->mission().theatre.terrain().map().cells;
  return {cells.begin(), cells.end()};
}

std::string get_timeline(const Call& call) { return timeline_json(*call.battle()->read(), call.count_or("from", 0)); }

std::string get_deaths(const Call& call) {
  constexpr int usual_most = 1000;
  return deaths_json(*call.battle()->read(), call.count_or("from", 0), call.count_or("to", never),
                     call.count_or("most", usual_most, limits::events));
}

Subject subject_of(const Arguments& arguments, const NamedList<TeamDef>& teams) {
  if (!arguments.has("team") && !arguments.has("squad"))
    return ActorSubject{static_cast<std::uint32_t>(arguments.whole_number("actor", UINT32_MAX))};
  if (arguments.has("actor")) throw Refusal(Code::malformed, R"(give either "actor", or "team" and "squad")");
  return SquadSubject{teams[arguments.whole_number("team", teams.size() - 1)].name, arguments.count("squad")};
}

std::string get_why(const Call& call) {
  const BattleHandle battle = call.battle();
  const Subject subject = subject_of(call.arguments, battle->mission().theatre.mission().teams);
  const Tick tick = call.arguments.count("tick");
  return to_json(value_of(sitrep::explain(*battle->read_at(tick), subject, tick)));
}

std::string get_routes(const Call& call) {
  const Tick tick = call.arguments.count("tick");
  return routes_json(value_of(call.battle()->read_at(tick)->battle_at(tick)));
}

std::string get_settings(const Call& call) { return settings_json(call.battle()->mission().theatre.mission()); }

std::string started(const std::string& id) { return text_of({{"battle", id}}); }

std::string post_open(const Call& call) {
  const Recipe recipe = call.parts.folder.recipe_of(call.arguments.text("mission"));
  const Changes& defaults = call.parts.defaults;
  try {
    return started(call.parts.launcher.open(recipe, call.changes(defaults)));
  } catch (const Refusal& refusal) {
    if (refusal.code != Code::faulty || defaults.settings.empty()) throw;
    // Whoever opens a mission in the page cannot see these.
    Refusal fuller(refusal.code, fmt::format("{}; it was given --set {} from the command line of sitrep serve",
                                             refusal.what(), fmt::join(defaults.settings, " --set ")));
    fuller.diagnostics = refusal.diagnostics;
    throw Refusal(fuller);
  }
}

std::string post_branch(const Call& call) {
  const Tick tick = call.arguments.count("tick");
  return started(call.parts.launcher.branch(call.arguments.text("battle"), tick, call.changes()));
}

std::string post_restart(const Call& call) {
  return started(call.parts.launcher.restart(call.arguments.text("battle"), call.changes()));
}

std::string post_stop(const Call& call) {
  call.parts.launcher.stop(call.arguments.text("battle"));
  return "{}";
}

struct Route {
  std::string_view method;
  std::string_view path;
  std::string (*answer)(const Call&);
  Keys keys;
  Lane lane = Lane::quick;
  std::string_view type = "application/json";
};

constexpr auto routes = std::to_array<Route>({
    {"GET", "/api/server", get_server},
    {"GET", "/api/library", get_library},
    {"GET", "/api/battle", get_battle, {"battle"}},
    {"GET", "/api/terrain", get_terrain, {"battle"}, Lane::quick, "application/octet-stream"},
    {"GET", "/api/timeline", get_timeline, {"battle", "from"}},
    {"GET", "/api/deaths", get_deaths, {"battle", "from", "to", "most"}},
    {"GET", "/api/settings", get_settings, {"battle"}},
    {"GET", "/api/why", get_why, {"battle", "tick", "actor", "team", "squad"}, Lane::viewer_rerun},
    {"GET", "/api/routes", get_routes, {"battle", "tick"}, Lane::viewer_rerun},
    {"POST", "/api/open", post_open, {"mission", "seed", "settings"}, Lane::command},
    {"POST", "/api/branch", post_branch, {"battle", "tick", "seed", "settings"}, Lane::command},
    {"POST", "/api/restart", post_restart, {"battle", "seed", "settings"}, Lane::command},
    {"POST", "/api/stop", post_stop, {"battle"}, Lane::command},
});

bool only_reads(const Request& request) { return request.method == "GET" || request.method == "HEAD"; }

const Route* route_of(const Request& request) {
  const auto* route = std::ranges::find(routes, request.target.path, &Route::path);
  const std::string_view method = only_reads(request) ? std::string_view("GET") : request.method;
  return route != routes.end() && route->method == method ? route : nullptr;
}

std::string_view type_of(std::string_view name) {
  constexpr auto types = std::to_array<std::pair<std::string_view, std::string_view>>({
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".woff2", "font/woff2"},
  });
  const auto* known = std::ranges::find_if(types, [&](const auto& type) { return name.ends_with(type.first); });
  return known == types.end() ? "application/octet-stream" : known->second;
}

[[noreturn]] void refuse_route(const Request& request) {
  throw Refusal(Code::not_found,
                fmt::format("there is no route {}", in_quotes(request.method + ' ' + request.target.path)));
}

Response viewer_file(const Request& request) {
  const std::string_view path = request.target.path;
  const auto file = std::ranges::find(viewer_files(), path == "/" ? "index.html" : path.substr(1), &BuiltInFile::name);
  if (file == viewer_files().end() || !only_reads(request)) refuse_route(request);
  return {.type = type_of(file->name), .body = std::string(file->text)};
}

}  // namespace

void Api::admit(const Request& request) {
  parts_.gate.check_host(request);
  Gate::check_origin(request);
  if (request.target.path.starts_with("/api/")) parts_.gate.count_command(request.client, Clock::now());
  if (!only_reads(request)) parts_.gate.check_operator(request);
}

Lane Api::lane_of(const Request& request) const {
  const Route* route = route_of(request);
  if (route == nullptr) return Lane::quick;
  return route->lane == Lane::viewer_rerun && parts_.gate.is_operator(request) ? Lane::operator_rerun : route->lane;
}

Response Api::answer(const Request& request) {
  const Route* route = route_of(request);
  if (route == nullptr) return viewer_file(request);
  if (!only_reads(request) && !request.target.query.empty()) {
    throw Refusal(Code::malformed, "a POST takes its parameters as JSON in its body, and none in its address");
  }
  const Call call{parts_, request, only_reads(request) ? Arguments(request.target) : Arguments(request.body)};
  call.arguments.allow_only(route->keys);
  return {.type = route->type, .body = route->answer(call)};
}

std::unique_ptr<Channel> Api::connect(const Request& request) {
  if (request.target.path != "/api/stream") refuse_route(request);
  const Call call{parts_, request, Arguments(request.target)};
  call.arguments.allow_only({"battle", "tick"});
  const auto tick = call.arguments.has("tick") ? std::optional(call.arguments.count("tick")) : std::nullopt;
  return open_stream(call.battle(), tick, parts_.registry, parts_.gate, request);
}

Response Api::explain(const Refusal& refusal) const {
  return {.code = refusal.code,
          .body = text_of({{"error", refusal.what()}, {"diagnostics", json_of(refusal.diagnostics)}})};
}

}  // namespace sitrep::server
