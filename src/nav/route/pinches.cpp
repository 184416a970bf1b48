#include "nav/route/pinches.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "nav/passage.hpp"

namespace sitrep::route {
namespace {

/// With this many cells to spare on each side of the body, a gap holds a path along the lattice at any angle.
constexpr float lattice_spare = 0.75F;

/// Whether the cell diagonally beside a cell corner, towards `side`, is the only wall of the four that meet there.
bool is_wall_corner(const BitRows& walls, Cell corner, Cell side) {
  const Cell wall = corner + (side - 1) / 2;
  const Cell across = wall - side;
  return walls.at(wall.x, wall.y) && !walls.at(across.x, wall.y) && !walls.at(wall.x, across.y) &&
         !walls.at(across.x, across.y);
}

/// The spot along `outwards` from a gap's middle where a third wall becomes as near as its two corners, or the lattice
/// has room to take over.
Spot mouth_of(const Lattice& lattice, Spot middle, Vec2 outwards, float half_width) {
  constexpr int halvings = 10;
  const Terrain& terrain = lattice.terrain();
  const float roomy = lattice.radius() * terrain.cells_per_metre() + 2 * lattice_spare;
  float step = std::sqrt(square(roomy) - square(half_width));
  float distance = 0;
  for (int halving = 0; halving < halvings; ++halving) {
    step /= 2;
    const float room = std::sqrt(square(half_width) + square(distance + step)) * terrain.map().cell;
    if (terrain.fits(lattice.place_of(middle + (distance + step) * outwards), room)) distance += step;
  }
  return middle + distance * outwards;
}

/// Adds both mouths of each gap between a wall corner and those that face it from the north-east, if `east` is 1, or
/// from the north-west.
void add_gaps_from(const Lattice& lattice, Cell corner, int east, std::vector<Spot>& mouths) {
  const Terrain& terrain = lattice.terrain();
  const BitRows& walls = terrain.unwalkable().rows;
  const float narrowest = (2 * lattice.radius() - graze) * terrain.cells_per_metre();
  const float widest = narrowest + 2 * lattice_spare;
  // A gap that is a whole span wide along either axis holds a row or column of the lattice.
  for (int rise = 1; rise < lattice.span() && corner.y + rise < walls.height(); ++rise) {
    const float shortest_run = std::sqrt(std::max(square(narrowest) - static_cast<float>(rise * rise), 1.0F));
    for (int run = static_cast<int>(std::ceil(shortest_run)); run < lattice.span(); ++run) {
      const Cell facing = corner + Cell{east * run, rise};
      const Vec2 gap(facing - corner);
      const float width = glm::length(gap);
      if (width > widest || facing.x < 1 || facing.x >= walls.width()) break;
      if (!is_wall_corner(walls, facing, {east, 1})) continue;
      const Spot middle = Vec2(corner + facing - Cell{walls.width(), walls.height()}) / 2.0F;
      if (!terrain.fits(lattice.place_of(middle), width / 2 * terrain.map().cell)) continue;
      mouths.push_back(mouth_of(lattice, middle, right_of(gap) / width, width / 2));
      mouths.push_back(mouth_of(lattice, middle, -right_of(gap) / width, width / 2));
    }
  }
}

}  // namespace

// A body of radius r that has a cell to spare can be about 2√r cells along from a gap's narrowest part.
Pinches::Pinches(const Lattice& lattice) : reach_(2 + 2 * std::sqrt(static_cast<float>(lattice.span()) / 2)) {
  if (lattice.span() == 1) return;
  const BitRows& walls = lattice.terrain().unwalkable().rows;
  std::vector<Spot> spots;
  for (int row = 0; row < walls.height() - 1; ++row) {
    walls.for_each_set(row, [&](int column) {
      if (is_wall_corner(walls, {column + 1, row + 1}, {-1, -1}))
        add_gaps_from(lattice, {column + 1, row + 1}, 1, spots);
      if (is_wall_corner(walls, {column, row + 1}, {1, -1})) add_gaps_from(lattice, {column, row + 1}, -1, spots);
    });
  }

  std::vector<int> order(spots.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int found) { return key_of(spots[found]); });
  std::vector<int> index_of(spots.size());
  for (int index = 0; index < std::ssize(order); ++index) index_of[order[index]] = index;
  for (const int found : order) mouths_.push_back({spots[found], index_of[found ^ 1]});
}

std::vector<int> Pinches::mouths_near(const Lattice& lattice, Spot spot) const {
  const auto key = [&](const Mouth& mouth) { return key_of(mouth.spot); };
  std::vector<int> near;
  for (const float offset : {-1.0F, 0.0F, 1.0F}) {
    const float band = key_of(spot).first + offset;
    const auto end = std::ranges::upper_bound(mouths_, std::pair(band, spot.x + reach_), {}, key);
    for (auto mouth = std::ranges::lower_bound(mouths_, std::pair(band, spot.x - reach_), {}, key); mouth < end;
         ++mouth) {
      if (distance_squared(spot, mouth->spot) > square(reach_)) continue;
      if (!can_walk(lattice.terrain(), lattice.place_of(spot), lattice.place_of(mouth->spot), lattice.radius()))
        continue;
      near.push_back(static_cast<int>(mouth - mouths_.begin()));
    }
  }
  return near;
}

}  // namespace sitrep::route
