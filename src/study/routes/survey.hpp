#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/terrain/scenarios.hpp"
#include "nav/terrain.hpp"

namespace sitrep {

/// The routes for a list of scenarios, and the processor time that they took.
struct Survey {
  double setup_seconds = 0;
  double query_seconds = 0;  ///< For them all.
  std::vector<Vec2> points;
  std::vector<std::size_t> first_points{0};

  [[nodiscard]] std::size_t size() const { return first_points.size() - 1; }
  /// Empty if there is none.
  [[nodiscard]] std::span<const Vec2> route(std::size_t index) const {
    return std::span(points).subspan(first_points[index], first_points[index + 1] - first_points[index]);
  }
};

/// What to do about an end where the body does not fit.
enum class Ends : std::uint8_t { exact, may_move };

/// Builds a router and asks it once for each scenario, on this thread.
Survey survey_routes(const Terrain& terrain, float radius, std::span<const Scenario> scenarios,
                     Ends ends = Ends::exact);

double length_of(std::span<const Vec2> route);

/// How a survey's routes compare with the lengths that their scenarios list.
struct Tally {
  std::int64_t missing = 0;
  std::optional<Origin> first_missing;
  double mean_ratio = 0;  ///< Over the routes that list a length above 0; 0 if none does.
  double worst_ratio = 0;
};

Tally tally_of(const Survey& survey, std::span<const Scenario> scenarios);

std::string survey_json(const Survey& survey);
std::string survey_text(const Survey& survey, std::span<const Scenario> scenarios);

/// One route, corner by corner, with the distance and time to each.
std::string directions_text(const Terrain& terrain, const UnitTypeDef& type, std::span<const Vec2> route);

}  // namespace sitrep
