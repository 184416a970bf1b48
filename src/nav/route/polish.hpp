#pragma once

#include <vector>

#include "nav/terrain.hpp"

// Both take a route whose every leg can be walked, and keep it so. Its ends stay where they are.
namespace sitrep::route {

/// Drops the points that a straight walk can pass by at no greater cost.
void straighten(const Terrain& terrain, float radius, std::vector<Vec2>& points);

/// Moves corners to a comfortable distance from their walls: outwards where there is room and it costs little, so that
/// a crowd does not scrape round them, and inwards where large cells have left them far out.
void ease_corners(const Terrain& terrain, float radius, std::vector<Vec2>& points);

}  // namespace sitrep::route
