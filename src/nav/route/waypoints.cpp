#include "nav/route/waypoints.hpp"

#include <algorithm>
#include <numeric>

namespace sitrep::route {
namespace {

constexpr int gate_spacing = 4;
constexpr int wall_post_spacing = 24;
constexpr int field_post_spacing = 128;

/// Whether a row or column is one of those that lie `spacing` cells apart, laid out from the middle.
bool is_spaced(int index, int count, int spacing) { return steps_from_middle(index, count) % spacing == spacing / 2; }

void mark_wall_corners(const BitRows& closed, BitRows& marks) {
  for (int row = 0; row < closed.height(); ++row) {
    for (int word = 0; word < closed.words(); ++word) {
      const auto closed_at = [&](int east, int north) { return closed.word_from(64 * word + east, row + north); };
      std::uint64_t corners = 0;
      for (const int east : {-1, 1}) {
        for (const int north : {-1, 1}) corners |= closed_at(east, north) & ~closed_at(east, 0) & ~closed_at(0, north);
      }
      marks.set_word(word, row, corners & ~closed_at(0, 0));
    }
  }
}

bool is_ground_corner(const Lattice& lattice, Point point) {
  const auto is_alike = [&](Point step) { return lattice.speed_at(point + step) == lattice.speed_at(point); };
  return std::ranges::any_of(std::array<Point, 4>{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}}, [&](Point step) {
    return !is_alike(step) && is_alike({step.x, 0}) && is_alike({0, step.y});
  });
}

/// Gates stand at both ends of every straight stretch of a border, and at intervals along it.
bool is_gate(const Lattice& lattice, Point point, Point across) {
  const auto speeds = [&](Point at) { return std::pair(lattice.speed_at(at), lattice.speed_at(at + across)); };
  const std::pair border = speeds(point);
  if (border.second == 0 || border.second == border.first) return false;
  const Point along{across.y, across.x};
  const bool spaced = across.x != 0 ? is_spaced(point.y, lattice.height(), gate_spacing)
                                    : is_spaced(point.x, lattice.width(), gate_spacing);
  return spaced || speeds(point + along) != border || speeds(point - along) != border;
}

void mark_ground_borders(const Lattice& lattice, BitRows& marks) {
  for (int row = 0; row < lattice.height(); ++row) {
    lattice.for_each_near_other_ground(row, [&](Point point) {
      const auto has_gate = [&](Point across) { return is_gate(lattice, point, across); };
      if (is_ground_corner(lattice, point) || std::ranges::any_of(straight_steps, has_gate)) marks.set(point.x, row);
    });
  }
}

/// Whether an open point lies beside a flat stretch of a wall that runs `along`.
bool is_by_flat_wall(const Lattice& lattice, Point point, Point along) {
  const auto is_flat_at = [&](Point at, Point side) { return lattice.is_open(at) && !lattice.is_open(at + side); };
  const auto is_flat_on = [&](Point side) {
    return is_flat_at(point, side) && is_flat_at(point + along, side) && is_flat_at(point - along, side) &&
           is_flat_at(point + 2 * along, side) && is_flat_at(point - 2 * along, side);
  };
  return is_flat_on({along.y, along.x}) || is_flat_on({-along.y, -along.x});
}

void mark_posts(const Lattice& lattice, BitRows& marks) {
  std::vector<int> wall_columns;
  std::vector<int> field_columns;
  for (int column = 0; column < lattice.width(); ++column) {
    if (is_spaced(column, lattice.width(), wall_post_spacing)) wall_columns.push_back(column);
    if (is_spaced(column, lattice.width(), field_post_spacing)) field_columns.push_back(column);
  }
  for (int row = 0; row < lattice.height(); ++row) {
    const auto mark_if = [&](bool wanted, int column) {
      if (wanted && lattice.is_open({column, row})) marks.set(column, row);
    };
    for (const int column : field_columns) mark_if(is_spaced(row, lattice.height(), field_post_spacing), column);
    for (const int column : wall_columns) mark_if(is_by_flat_wall(lattice, {column, row}, {1, 0}), column);
    if (!is_spaced(row, lattice.height(), wall_post_spacing)) continue;
    for (int column = 0; column < lattice.width(); ++column)
      mark_if(is_by_flat_wall(lattice, {column, row}, {0, 1}), column);
  }
}

BitRows mark_points(const Lattice& lattice, const Pinches& pinches) {
  BitRows marks(lattice.width(), lattice.height(), false);
  mark_wall_corners(lattice.closed(), marks);
  mark_ground_borders(lattice, marks);
  for (const Pinches::Mouth& mouth : pinches.mouths()) {
    for (const Point point : lattice.points_near(lattice.place_of(mouth.spot), rings_round_a_mouth)) {
      marks.set(point.x, point.y);
    }
  }
  // Where there is nothing to turn at, every route is straight.
  if (marks.any()) mark_posts(lattice, marks);
  return marks;
}

}  // namespace

Waypoints::Waypoints(const Lattice& lattice, const Pinches& pinches) : points_(mark_points(lattice, pinches)) {
  std::vector<Spot> spots;
  for (int row = 0; row < lattice.height(); ++row) {
    points().for_each_set(row, [&](int column) { spots.push_back(lattice.spot_of({column, row})); });
  }
  first_mouth_ = static_cast<int>(spots.size());
  for (const Pinches::Mouth& mouth : pinches.mouths()) spots.push_back(mouth.spot);

  std::vector<int> order(spots.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, [&](int a, int b) { return comes_before(spots[a], spots[b]); });
  numbers_.resize(spots.size());
  spots_.reserve(spots.size());
  for (const int index : order) {
    numbers_[index] = count();
    spots_.push_back(spots[index]);
  }
}

}  // namespace sitrep::route
