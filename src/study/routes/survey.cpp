#include "study/routes/survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <ratio>

#include "formats/text/wording.hpp"
#include "nav/passage.hpp"
#include "nav/router.hpp"

namespace sitrep {
namespace {

double processor_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

std::string route_json(std::span<const Vec2> route) {
  std::vector<std::string> points;
  for (const Vec2 point : route) points.push_back(fmt::format("[{}, {}]", point.x, point.y));
  return fmt::format(R"({{"length": {}, "points": [{}]}})",
                     route.empty() ? "null" : fmt::format("{:.6f}", length_of(route)), fmt::join(points, ", "));
}

}  // namespace

Survey survey_routes(const Terrain& terrain, float radius, std::span<const Scenario> scenarios, Ends ends) {
  Survey survey;
  const double start = processor_seconds();
  const Router router(terrain, radius);
  const double ready = processor_seconds();
  Router::Scratch scratch;
  std::vector<Vec2> route;
  for (const Scenario& scenario : scenarios) {
    if (ends == Ends::may_move || (terrain.fits(scenario.from, radius) && terrain.fits(scenario.to, radius))) {
      router.find(scenario.from, scenario.to, scratch, route);
      survey.points.insert(survey.points.end(), route.begin(), route.end());
    }
    survey.first_points.push_back(survey.points.size());
  }
  survey.query_seconds = processor_seconds() - ready;
  survey.setup_seconds = ready - start;
  return survey;
}

double length_of(std::span<const Vec2> route) {
  double length = 0;
  for (std::size_t leg = 1; leg < route.size(); ++leg)
    length += glm::distance(glm::dvec2(route[leg - 1]), glm::dvec2(route[leg]));
  return length;
}

Tally tally_of(const Survey& survey, std::span<const Scenario> scenarios) {
  Tally tally;
  int compared = 0;
  for (std::size_t index = 0; index < scenarios.size(); ++index) {
    if (survey.route(index).empty()) {
      if (tally.missing++ == 0) tally.first_missing = scenarios[index].origin;
    } else if (scenarios[index].optimum > 0) {
      const double ratio = length_of(survey.route(index)) / scenarios[index].optimum;
      tally.mean_ratio += (ratio - tally.mean_ratio) / ++compared;
      tally.worst_ratio = std::max(tally.worst_ratio, ratio);
    }
  }
  return tally;
}

std::string survey_json(const Survey& survey) {
  std::string json = fmt::format(R"({{"setup_seconds": {:.6f}, "query_seconds": {:.6f}, "routes": [)",
                                 survey.setup_seconds, survey.query_seconds);
  for (std::size_t index = 0; index < survey.size(); ++index)
    json += (index == 0 ? "\n" : ",\n") + route_json(survey.route(index));
  return json + "]}\n";
}

std::string survey_text(const Survey& survey, std::span<const Scenario> scenarios) {
  if (scenarios.empty()) return "There are no scenarios in the file.\n";
  constexpr double microseconds = std::micro::den;
  const Tally tally = tally_of(survey, scenarios);
  std::string text =
      fmt::format("Found {} of {} in {:.1f} µs each, after {:.3f} s of set-up.\n",
                  with_commas(std::ssize(scenarios) - tally.missing), counted(std::ssize(scenarios), "route"),
                  microseconds * survey.query_seconds / static_cast<double>(scenarios.size()), survey.setup_seconds);
  if (tally.mean_ratio > 0) {
    text += fmt::format("They are {:.3f} times the listed length on average, and {:.3f} times at worst.\n",
                        tally.mean_ratio, tally.worst_ratio);
  }
  return text;
}

std::string directions_text(const Terrain& terrain, const UnitTypeDef& type, std::span<const Vec2> route) {
  std::string table = fmt::format("  {:>9} {:>9} {:>9} {:>9}\n", "x", "y", "metres", "seconds");
  float metres = 0;
  float cost = 0;
  Vec2 before = route.front();
  for (const Vec2 point : route) {
    metres += glm::distance(before, point);
    cost += walking_cost(terrain, before, point);
    before = point;
    const std::string seconds = type.speed > 0 ? fmt::format("{:.1f}", cost / type.speed) : "-";
    table += fmt::format("  {:>9.2f} {:>9.2f} {:>9.1f} {:>9}\n", point.x, point.y, metres, seconds);
  }
  return fmt::format("A route of {:.1f} m in {} for the {}.\n\n{}", metres, counted(std::ssize(route) - 1, "leg"),
                     type.name, table);
}

}  // namespace sitrep
