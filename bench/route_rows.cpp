#include "route_rows.hpp"

#include <fmt/core.h>

#include <cmath>

#include "boost_astar.hpp"
#include "nav/passage.hpp"
#include "stopwatch.hpp"
#include "study/routes/survey.hpp"

namespace sitrep::bench {
namespace {

constexpr float rifleman_radius = 0.4F;
constexpr double longest_ratio = 1.15;
constexpr double longest_extra = 2;  ///< Metres.

/// Over the maps so far: sums, and the worst figures.
struct Totals {
  double log_speedups = 0;
  double setup_seconds = 0;
  double mean_ratio = 0;
  int broken = 0;
  int too_long = 0;
};

std::vector<std::filesystem::path> scenario_files(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == ".scen") files.push_back(entry.path());
  }
  if (files.empty()) throw std::runtime_error("there is no .scen file in " + folder.string());
  std::ranges::sort(files);
  return files;
}

/// The middle scenario of each of `count` equal parts. Most files run from short routes to long, so this keeps the mix.
std::vector<Scenario> evenly_spread(std::span<const Scenario> scenarios, std::size_t count) {
  std::vector<Scenario> sample(std::min(count, scenarios.size()));
  for (std::size_t part = 0; part < sample.size(); ++part) {
    sample[part] = scenarios[(2 * part + 1) * scenarios.size() / (2 * sample.size())];
  }
  return sample;
}

bool is_whole_and_clear(const Terrain& terrain, std::span<const Vec2> route, const Scenario& scenario) {
  const auto is_blocked = [&](Vec2 from, Vec2 to) { return !can_walk(terrain, from, to, rifleman_radius); };
  return !route.empty() && route.front() == scenario.from && route.back() == scenario.to &&
         std::ranges::adjacent_find(route, is_blocked) == route.end();
}

void time_map(const std::filesystem::path& file, const Settings& settings, Totals& totals) {
  Diagnostics diagnostics;
  Field field = loaded(load_bare_map(file.parent_path() / file.stem(), diagnostics), diagnostics);
  const std::vector<Scenario> scenarios = loaded(load_scenarios(file, field.ground, diagnostics), diagnostics);
  const Terrain terrain(std::move(field.ground), field.content.grounds);

  const Survey survey = median_of(
      settings.runs, [&] { return survey_routes(terrain, rifleman_radius, scenarios); }, &Survey::query_seconds);
  const double ours = survey.query_seconds / static_cast<double>(scenarios.size());
  const double theirs = time_boost_astar(terrain, evenly_spread(scenarios, settings.peer_queries));
  const double mean_ratio = tally_of(survey, scenarios).mean_ratio;
  Table::note(file.stem().stem().string(),
              fmt::format("{:<9} {:.1f} µs against {:.0f} µs; set-up {:.3f} s; length {:.3f}×",
                          fmt::format("{:.0f}×", theirs / ours), ours / micro, theirs / micro, survey.setup_seconds,
                          mean_ratio));

  totals.log_speedups += std::log(theirs / ours);
  totals.setup_seconds = std::max(totals.setup_seconds, survey.setup_seconds);
  totals.mean_ratio = std::max(totals.mean_ratio, mean_ratio);
  for (std::size_t index = 0; index < scenarios.size(); ++index) {
    if (!is_whole_and_clear(terrain, survey.route(index), scenarios[index])) ++totals.broken;
    if (length_of(survey.route(index)) > longest_ratio * scenarios[index].optimum + longest_extra) ++totals.too_long;
  }
}

}  // namespace

void time_routes(const Settings& settings, Table& table) {
  Table::heading(
      fmt::format("routes: every scenario, and up to {} of each file for Boost's A*", settings.peer_queries));
  const std::vector<std::filesystem::path> files = scenario_files(settings.shared / "data" / "maps");
  Totals totals;
  for (const std::filesystem::path& file : files) time_map(file, settings, totals);

  table.at_least("faster than Boost's A*", std::exp(totals.log_speedups / static_cast<double>(files.size())), 150, "×",
                 "geometric mean");
  table.at_most("set-up", totals.setup_seconds, 1, " s", "on the worst map");
  table.at_most("mean length over the listed", totals.mean_ratio, 1, "×", "on the worst map");
  table.at_most("routes missing or through a wall", totals.broken, 0, "");
  table.at_most(fmt::format("routes over {}× plus {} m", longest_ratio, longest_extra), totals.too_long, 0, "");
}

}  // namespace sitrep::bench
