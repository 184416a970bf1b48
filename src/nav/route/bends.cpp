#include "nav/route/bends.hpp"

#include <algorithm>
#include <array>

namespace sitrep::route {
namespace {

constexpr int longest_stairs = 32;  ///< Steps along the lattice that are looked at on each side of a corner.
constexpr int deepest_pocket = 2;   ///< Cells.

/// The wall on one side of a corner, seen as stairs that climb: x runs along the first tread and y up from it.
class Stairs {
 public:
  Stairs(const Lattice& lattice, Point corner, Point along, Point up)
      : lattice_(&lattice), corner_(corner), along_(along), up_(up) {
    for (Point at{}; walked_ < longest_stairs;) {
      const bool climbing = !is_open(at + Point{1, 0});
      if (climbing ? !is_open(at + Point{0, 1}) : is_open(at + Point{1, -1})) break;
      at += climbing ? Point{0, 1} : Point{1, 0};
      walk_[walked_++] = at;
      if (climbing && is_open(at + Point{1, 0})) consider_nose(at);
    }
  }

  /// The way along a string that lies on the stairs.
  [[nodiscard]] Point string_way() const { return to_lattice(string_end_) - corner_; }

  void mark_pocket(BitRows& pockets) const {
    for (Point at : std::span(walk_).first(under_string_)) {
      for (; cross_of(at, string_end_) > 0; ++at.y) pockets.set(to_lattice(at).x, to_lattice(at).y);
    }
  }

 private:
  [[nodiscard]] Point to_lattice(Point at) const { return corner_ + at.x * along_ + at.y * up_; }
  [[nodiscard]] bool is_open(Point at) const { return lattice_->is_open(to_lattice(at)); }

  /// Lifts the string to the nose of a step, if that is steeper and leaves only a shallow, empty pocket.
  void consider_nose(Point nose) {
    if (cross_of(string_end_, nose) <= 0) return;
    const int length_squared = nose.x * nose.x + nose.y * nose.y;
    for (Point at : std::span(walk_).first(walked_)) {
      const int depth = cross_of(at, nose);
      if (depth * depth > deepest_pocket * deepest_pocket * length_squared) return;
      // The string needs every point of the squares that it crosses on its way to the next column.
      for (; at.y <= nose.y && cross_of(at + Point{1, -1}, nose) > 0; ++at.y) {
        if (!is_open(at)) return;
      }
    }
    for (int height = 1; cross_of({1, height - 1}, nose) > 0; ++height) {
      if (!is_open({0, height})) return;
    }
    string_end_ = nose;
    under_string_ = walked_;
  }

  const Lattice* lattice_;
  Point corner_;
  Point along_;
  Point up_;
  std::array<Point, longest_stairs> walk_;
  int walked_ = 0;
  Point string_end_{1, 0};
  int under_string_ = 0;  ///< How much of the walk comes before the string's end.
};

}  // namespace

Bends find_bends(const Lattice& lattice, const Waypoints& waypoints) {
  Bends bends{.pockets = BitRows(lattice.width(), lattice.height(), false)};
  for (int waypoint = 0; waypoint < waypoints.count(); ++waypoint) {
    const Point point = lattice.nearest_point(waypoints.spot(waypoint));
    if (!waypoints.is_at(point, waypoint)) continue;
    for (const Point step : straight_steps) {
      // The wall lies ahead and to the right. One face of it runs ahead, and the other to the right.
      const Point ahead = step * half_of(waypoints.spot(waypoint));
      const Point right{ahead.y, -ahead.x};
      if (lattice.is_open(point + ahead + right) || !lattice.is_open(point + ahead) || !lattice.is_open(point + right))
        continue;
      const Stairs onwards(lattice, point, ahead, -right);
      const Stairs backwards(lattice, point, right, -ahead);
      onwards.mark_pocket(bends.pockets);
      backwards.mark_pocket(bends.pockets);
      const Cone cone{onwards.string_way(), -backwards.string_way()};
      if (cross_of(cone.right, cone.left) > 0) bends.all.push_back({point, cone});
    }
  }
  return bends;
}

}  // namespace sitrep::route
