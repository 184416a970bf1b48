#include "cli/route_command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "cli/inputs.hpp"
#include "cli/report.hpp"
#include "formats/mission/name_index.hpp"
#include "formats/terrain/scenarios.hpp"
#include "formats/text/numbers.hpp"
#include "formats/text/wording.hpp"
#include "study/routes/survey.hpp"

namespace sitrep {
namespace {

struct RouteOptions {
  std::string input;
  std::string scenarios;
  std::string from;
  std::string to;
  std::string type = "rifleman";
  std::vector<std::string> settings;
  bool json = false;
};

std::optional<Vec2> parse_place(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const std::optional<double> x = parse_number(text.substr(0, comma));
  const std::optional<double> y =
      parse_number(text.substr(std::min(text.find_first_not_of(' ', comma + 1), text.size())));
  if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > std::numeric_limits<float>::max()) return std::nullopt;
  return Vec2(*x, *y);
}

std::optional<std::string> find_misuse(const RouteOptions& options) {
  const bool has_places = !options.from.empty() || !options.to.empty();
  if (has_places == !options.scenarios.empty()) return "give either --scenarios FILE, or --from X,Y and --to X,Y";
  if (!has_places && is_yaml(options.input))
    return "--scenarios goes with a .map file; for a mission give --from and --to";
  if (!options.settings.empty() && (!has_places || is_map(options.input))) return "--set changes a mission, not a map";
  if (!has_places) return std::nullopt;
  for (const auto& [name, text] : {std::pair("--from", options.from), std::pair("--to", options.to)}) {
    if (text.empty()) return fmt::format("give {} X,Y too", name);
    if (!parse_place(text))
      return fmt::format("{} takes a place in metres such as 40,60, not {}", name, in_quotes(text));
  }
  return std::nullopt;
}

std::optional<Field> load_field(const RouteOptions& options, Diagnostics& diagnostics) {
  if (!options.scenarios.empty() || is_map(options.input)) return load_bare_map(options.input, diagnostics);
  std::optional<Mission> mission = load_mission({options.input, options.settings}, diagnostics);
  if (!mission) return std::nullopt;
  return Field{std::move(mission->def.library), std::move(mission->ground)};
}

void route_scenarios(const RouteOptions& options, const Terrain& terrain, const UnitTypeDef& type,
                     Diagnostics& diagnostics) {
  const std::optional<std::vector<Scenario>> scenarios = load_scenarios(options.scenarios, terrain.map(), diagnostics);
  if (!scenarios) return;
  const Survey survey = survey_routes(terrain, type.radius, *scenarios);
  if (const Tally tally = tally_of(survey, *scenarios); tally.first_missing) {
    diagnostics.warning(*tally.first_missing, fmt::format("an end is in a wall or walled off; in all, {} had no route",
                                                          counted(tally.missing, "row")));
  }
  fmt::print("{}", options.json ? survey_json(survey) : survey_text(survey, *scenarios));
}

/// Why there is no route.
std::string describe_failure(const Terrain& terrain, const UnitTypeDef& type, const Scenario& trip) {
  for (const Vec2 end : {trip.from, trip.to}) {
    if (!terrain.contains(end)) {
      return fmt::format("{},{} is off the map, which is {} by {} m", end.x, end.y, terrain.size().x, terrain.size().y);
    }
    if (!terrain.fits(end, type.radius)) return fmt::format("the {} does not fit at {},{}", type.name, end.x, end.y);
  }
  return fmt::format("every way is blocked, or narrower than the {}'s {} m", type.name, 2 * type.radius);
}

void route_trip(const RouteOptions& options, const Terrain& terrain, const UnitTypeDef& type,
                Diagnostics& diagnostics) {
  const Scenario trip{Origin::of_file(options.input), *parse_place(options.from), *parse_place(options.to)};
  const Survey survey = survey_routes(terrain, type.radius, {&trip, 1}, Ends::may_move);
  const std::span<const Vec2> points = survey.route(0);
  if (points.empty()) {
    diagnostics.error(trip.origin, "there is no route: " + describe_failure(terrain, type, trip));
  } else if (points.back() != trip.to) {
    diagnostics.warning(trip.origin,
                        fmt::format("the {} does not fit at {}, so the route ends nearby", type.name, options.to));
  }
  if (options.json) {
    fmt::print("{}", survey_json(survey));
  } else if (!points.empty()) {
    fmt::print("{}", directions_text(terrain, type, points));
  }
}

Status route(const RouteOptions& options) {
  if (const std::optional<std::string> misuse = find_misuse(options)) return report_usage(*misuse);
  Diagnostics diagnostics;
  std::optional<Field> field = load_field(options, diagnostics);
  if (!field) return report(diagnostics);
  Reference type{options.type, Origin::of_file(options.input)};
  NameIndex("class", field->content.classes, diagnostics).resolve(type);
  if (diagnostics.error_count() > 0) return report(diagnostics);

  const Terrain terrain(std::move(field->ground), field->content.grounds);
  (options.scenarios.empty() ? route_trip : route_scenarios)(options, terrain, field->content.classes[type.index],
                                                             diagnostics);
  return report(diagnostics);
}

}  // namespace

Subcommand route_command() {
  const auto options = std::make_shared<RouteOptions>();
  return {
      .name = "route",
      .summary = "Find the route between two places, or those of a scenario file",
      .example = "sitrep route river.yaml --from 40,60 --to 200,60 --type mg",
      .options = {{"MAP_OR_MISSION", "", "A Moving AI .map, taken at 1 m a cell, or a mission", &options->input, true},
                  {"--from", "X,Y", "Where the route starts, in metres", &options->from},
                  {"--to", "X,Y", "Where it ends", &options->to},
                  {"--scenarios", "FILE", "A Moving AI .scen file of routes to find on the map", &options->scenarios},
                  {"--type", "CLASS", "Who walks it; by default a rifleman", &options->type},
                  {"--set", "PATH=VALUE", "Change one value of the mission", &options->settings},
                  {"--json", "", "Print the routes as JSON", &options->json}},
      .run = [options] { return route(*options); }};
}

}  // namespace sitrep
