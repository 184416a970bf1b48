#pragma once

#include <array>
#include <cmath>
#include <numbers>
#include <tuple>
#include <vector>

#include "nav/route/graph.hpp"
#include "nav/terrain.hpp"

namespace sitrep::route {

/// A column and row of the lattice.
using Point = glm::ivec2;

inline constexpr std::array<Point, 4> straight_steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// 1 in one half of the map and -1 in the other. Directions multiplied by it keep their order under a half turn.
inline int half_of(Spot spot) { return std::pair(spot.y, spot.x) < std::pair(0.0F, 0.0F) ? -1 : 1; }

/// The length of a path of straight and diagonal steps.
inline float octile_length(Vec2 way) {
  const float longer = std::max(std::abs(way.x), std::abs(way.y));
  const float shorter = std::min(std::abs(way.x), std::abs(way.y));
  return longer + (std::numbers::sqrt2_v<float> - 1) * shorter;
}

/// The points, a cell apart, where a body of one radius may stand. They are the cells' centres or their corners,
/// whichever lie along the middle of the narrowest corridor that admits the body.
///
/// The body can walk between open neighbours, and anywhere within a square of four open points.
class Lattice {
 public:
  Lattice(const Terrain& terrain, float radius);

  [[nodiscard]] const Terrain& terrain() const { return *terrain_; }
  [[nodiscard]] float radius() const { return radius_; }
  /// The width in cells of the narrowest corridor that admits the body.
  [[nodiscard]] int span() const { return span_; }
  [[nodiscard]] int width() const { return closed_.width(); }
  [[nodiscard]] int height() const { return closed_.height(); }

  [[nodiscard]] const BitRows& closed() const { return closed_; }
  [[nodiscard]] bool is_open(Point point) const { return !closed_.at(point.x, point.y); }

  /// The share of its speed that the body keeps at a point; 0 if the point is closed.
  [[nodiscard]] float speed_at(Point point) const {
    if (!is_open(point)) return 0;
    return terrain_->is_uniform() ? 1 : ground_speed_at(point);
  }

  [[nodiscard]] Spot spot_of(Point point) const { return Vec2(point) - middle_point_; }
  [[nodiscard]] Spot spot_at(Vec2 place) const { return place * terrain_->cells_per_metre() - middle_cell_; }
  [[nodiscard]] Vec2 place_of(Spot spot) const { return (spot + middle_cell_) * terrain_->map().cell; }

  /// The nearest point to a spot on the map, open or not. Ties go towards the middle.
  [[nodiscard]] Point nearest_point(Spot spot) const {
    const auto nearest = [&](float offset, float middle) {
      const int from_edge = (static_cast<int>(2 * (middle - std::abs(offset))) + 1) / 2;
      const bool is_past_middle = offset > 0 || (offset == 0 && half_of(spot) > 0);
      return is_past_middle ? static_cast<int>(2 * middle) - from_edge : from_edge;
    };
    return {nearest(spot.x, middle_point_.x), nearest(spot.y, middle_point_.y)};
  }

  /// Calls `visit(Point)` for the open points of a row that may have a neighbour of another speed, diagonals included.
  template <class Visit>
  void for_each_near_other_ground(int row, Visit visit) const {
    if (terrain_->is_uniform()) return;
    const BitRows& borders = terrain_->speed_borders().rows;
    for (int word = 0; word < closed_.words(); ++word) {
      std::uint64_t near = 0;
      for (const int north : {-1, 0, 1}) {
        for (const int east : {-1, 0, 1}) near |= borders.word_from(64 * word + east, row + north);
      }
      for (near &= ~closed_.window(64 * word, row); near != 0; near &= near - 1) {
        visit(Point{64 * word + std::countr_zero(near), row});
      }
    }
  }

  /// The open points within `rings` of a place that the body can walk straight to, nearest first.
  [[nodiscard]] std::vector<Point> points_near(Vec2 place, int rings) const;

 private:
  [[nodiscard]] float ground_speed_at(Point point) const;

  const Terrain* terrain_;
  float radius_;
  int span_;
  BitRows closed_;
  Vec2 middle_cell_;
  Vec2 middle_point_;
};

/// An order of spots that favours no direction. A spot ties only with its image under a half turn, and its mirror
/// images come right beside it.
inline bool comes_before(Spot a, Spot b) {
  const auto key = [](Spot spot) { return std::tuple(std::abs(spot.y), std::abs(spot.x), spot.x * spot.y); };
  return key(a) < key(b);
}

/// How many whole steps lie between the middle of `count` rows or columns and one of them, on either side.
inline int steps_from_middle(int index, int count) { return std::abs(2 * index + 1 - count) / 2; }

}  // namespace sitrep::route
