#include "nav/route/lattice.hpp"

#include <algorithm>
#include <cmath>

#include "nav/passage.hpp"

namespace sitrep::route {

Lattice::Lattice(const Terrain& terrain, float radius)
    : terrain_(&terrain),
      radius_(radius),
      span_(static_cast<int>(std::ceil((2 * radius - graze) * terrain.cells_per_metre()))),
      middle_cell_(Vec2(terrain.map().width, terrain.map().height) / 2.0F) {
  const BitRows& walls = terrain.unwalkable().rows;
  const int inner_corners = span_ % 2 == 0 ? 1 : 0;
  closed_ = span_ == 1 ? walls : BitRows(walls.width() - inner_corners, walls.height() - inner_corners, true);
  middle_point_ = Vec2(width() - 1, height() - 1) / 2.0F;
  if (span_ == 1) return;

  for (int row = 0; row < height(); ++row) {
    for (int column = 0; column < width(); ++column) {
      const Vec2 place = place_of(spot_of({column, row}));
      if (walls.at(column, row) || !terrain.fits(place, radius)) closed_.set(column, row);
      // The points in the room round this one need no look.
      column += std::max(0, static_cast<int>((terrain.room_at(place) - radius) * terrain.cells_per_metre()));
    }
  }
}

float Lattice::ground_speed_at(Point point) const {
  const auto speed = [&](int east, int north) { return terrain_->speed_of_cell(point.x + east, point.y + north); };
  return span_ % 2 == 1 ? speed(0, 0) : std::min({speed(0, 0), speed(1, 0), speed(0, 1), speed(1, 1)});
}

std::vector<Point> Lattice::points_near(Vec2 place, int rings) const {
  const Spot spot = spot_at(place);
  const Point centre = nearest_point(spot);
  std::vector<Point> points;
  for (int row = std::max(centre.y - rings, 0); row <= std::min(centre.y + rings, height() - 1); ++row) {
    for (int column = std::max(centre.x - rings, 0); column <= std::min(centre.x + rings, width() - 1); ++column) {
      const Point point{column, row};
      if (is_open(point) && can_walk(*terrain_, place, place_of(spot_of(point)), radius_)) points.push_back(point);
    }
  }
  std::ranges::stable_sort(points, [&](Point a, Point b) {
    const float further = distance_squared(spot, spot_of(a)) - distance_squared(spot, spot_of(b));
    return further != 0 ? further < 0 : comes_before(spot_of(a), spot_of(b));
  });
  return points;
}

}  // namespace sitrep::route
