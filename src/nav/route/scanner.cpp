#include "nav/route/scanner.hpp"

namespace sitrep::route {
namespace {

/// The stops for rays that arrive by `step`.
BitRows stops_for(const Lattice& lattice, const Waypoints& waypoints, Point step) {
  BitRows stops = lattice.closed();
  for (int row = 0; row < lattice.height(); ++row) {
    for (int word = 0; word < stops.words(); ++word)
      stops.set_word(word, row, waypoints.points().window(64 * word, row));
    lattice.for_each_near_other_ground(row, [&](Point point) {
      const float before = lattice.speed_at(point - step);
      if (before != 0 && before != lattice.speed_at(point)) stops.set(point.x, row);
    });
  }
  return stops;
}

/// The steps along a row of bits to the next stop, or more than `limit`.
template <int Sign>
int steps_to_stop(const BitRows& stops, int column, int row, int limit) {
  if constexpr (Sign > 0) return stops.next_set(column + 1, column + limit, row) - column;
  return column - stops.previous_set(column - 1, column - limit, row);
}

}  // namespace

class Scanner::Scan {
 public:
  Scan(const Scanner& scanner, Point origin, std::vector<Link>& links)
      : scanner_(&scanner), origin_(origin), speed_(scanner.lattice_->speed_at(origin)), links_(&links) {}

  void run() {
    const int east = cast_along_row<1>(origin_, limits::cells_a_side) - 1;
    const int west = cast_along_row<-1>(origin_, limits::cells_a_side) - 1;
    const int north = cast_along_column<1>(origin_, limits::cells_a_side) - 1;
    const int south = cast_along_column<-1>(origin_, limits::cells_a_side) - 1;
    scan_quarter<1, 1>(east, north);
    scan_quarter<-1, 1>(west, north);
    scan_quarter<1, -1>(east, south);
    scan_quarter<-1, -1>(west, south);
  }

 private:
  template <int Sign>
  [[nodiscard]] const BitGrid& stops() const {
    return Sign > 0 ? scanner_->stops_.front() : scanner_->stops_.back();
  }

  [[nodiscard]] bool is_on_same_ground(Point point) const { return scanner_->lattice_->speed_at(point) == speed_; }

  void link_if_waypoint(Point point) {
    if (!scanner_->waypoints_->points().at(point.x, point.y) || !is_on_same_ground(point)) return;
    links_->push_back({scanner_->waypoints_->at(point), octile_length(point - origin_) / speed_});
  }

  template <int Sign>
  int cast_along_row(Point from, int limit) {
    const int steps = steps_to_stop<Sign>(stops<Sign>().rows, from.x, from.y, limit);
    if (steps <= limit) link_if_waypoint({from.x + Sign * steps, from.y});
    return steps;
  }

  template <int Sign>
  int cast_along_column(Point from, int limit) {
    const int steps = steps_to_stop<Sign>(stops<Sign>().columns, from.y, from.x, limit);
    if (steps <= limit) link_if_waypoint({from.x, from.y + Sign * steps});
    return steps;
  }

  /// Walks one diagonal, casting a ray along each axis at every step. A ray goes no further than the one before it.
  template <int East, int North>
  void scan_quarter(int row_limit, int column_limit) {
    const BitRows& stops_ahead = stops<East>().rows;
    bool beside_stop = row_limit == 0 || column_limit == 0;
    for (Point point = origin_;;) {
      if (beside_stop &&
          !(is_on_same_ground({point.x + East, point.y}) && is_on_same_ground({point.x, point.y + North}))) {
        return;
      }
      point += Point{East, North};
      if (stops_ahead.at(point.x, point.y)) return link_if_waypoint(point);
      const int row_steps = cast_along_row<East>(point, row_limit);
      const int column_steps = cast_along_column<North>(point, column_limit);
      row_limit = std::min(row_limit, row_steps - 1);
      column_limit = std::min(column_limit, column_steps - 1);
      beside_stop = row_steps == 1 || column_steps == 1;
    }
  }

  const Scanner* scanner_;
  Point origin_;
  float speed_;
  std::vector<Link>* links_;
};

Scanner::Scanner(const Lattice& lattice, const Waypoints& waypoints) : lattice_(&lattice), waypoints_(&waypoints) {
  for (const int sign : {1, -1}) {
    BitGrid& stops = stops_.emplace_back();
    stops.rows = stops_for(lattice, waypoints, {sign, 0});
    stops.columns = stops_for(lattice, waypoints, {0, sign}).transposed();
    if (lattice.terrain().is_uniform()) break;
  }
}

void Scanner::scan(Point origin, std::vector<Link>& links) const { Scan(*this, origin, links).run(); }

}  // namespace sitrep::route
