#include "nav/route/polish.hpp"

#include <numbers>

#include "nav/passage.hpp"

namespace sitrep::route {
namespace {

constexpr float elbow_room = 0.5F;       ///< Metres, beyond what a body needs to take a right angle in one turn.
constexpr float easing_budget = 0.02F;   ///< The share by which easing may raise a route's cost.
constexpr float rounding_slack = 1e-4F;  ///< The share by which a straight line may seem dearer than its own parts.

/// Where a corner should be, if that is not where it is.
std::optional<Vec2> eased(const Terrain& terrain, Vec2 corner, float radius) {
  const float wanted = std::numbers::sqrt2_v<float> * radius + elbow_room;
  const std::optional<Vec2> wall = terrain.nearest_wall(corner, std::max(wanted, terrain.map().cell));
  if (!wall) return std::nullopt;
  const float room = glm::distance(corner, *wall);
  const Vec2 moved = *wall + (corner - *wall) * (wanted / room);
  if (wanted > room && !terrain.fits(moved, room + graze)) return std::nullopt;
  return moved;
}

}  // namespace

void straighten(const Terrain& terrain, float radius, std::vector<Vec2>& points) {
  if (points.size() < 3) return;
  std::size_t kept = 1;
  float cost = walking_cost(terrain, points[0], points[1]);
  for (std::size_t index = 1; index + 1 < points.size(); ++index) {
    const Vec2 from = points[kept - 1];
    const Vec2 next = points[index + 1];
    const float leg = walking_cost(terrain, points[index], next);
    if (can_walk(terrain, from, next, radius)) {
      const float direct = walking_cost(terrain, from, next);
      if (direct <= (cost + leg) * (1 + rounding_slack)) {
        cost = direct;
        continue;
      }
    }
    points[kept++] = points[index];
    cost = leg;
  }
  points[kept++] = points.back();
  points.resize(kept);
}

void ease_corners(const Terrain& terrain, float radius, std::vector<Vec2>& points) {
  if (points.size() < 3) return;
  float budget = 0;
  for (std::size_t index = 1; index < points.size(); ++index) {
    budget += easing_budget * glm::distance(points[index - 1], points[index]);
  }
  for (std::size_t index = 1; index + 1 < points.size(); ++index) {
    const std::optional<Vec2> moved = eased(terrain, points[index], radius);
    if (!moved) continue;
    const Vec2 before = points[index - 1];
    const Vec2 after = points[index + 1];
    const auto cost_by = [&](Vec2 corner) {
      return walking_cost(terrain, before, corner) + walking_cost(terrain, corner, after);
    };
    const float extra = cost_by(*moved) - cost_by(points[index]);
    if (extra > budget || !can_walk(terrain, before, *moved, radius) || !can_walk(terrain, *moved, after, radius))
      continue;
    budget -= extra;
    points[index] = *moved;
  }
}

}  // namespace sitrep::route
