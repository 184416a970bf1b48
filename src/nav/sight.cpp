#include "nav/sight.hpp"

#include "nav/sweep.hpp"

namespace sitrep {
namespace {

/// How far short of its wall's ends a bar stops, in cells, so that rounding never rules out a line that just passes.
constexpr float bar_inset = 1.0F / 64;

/// The wall's extent along one row of bits, in cells, as far as one load sees each way.
Vec2 bar_through(const BitRows& walls, int column, int row) {
  const int before = std::countl_one(walls.window_back(column, row) & ~std::uint64_t{0xFF});
  const int after = std::min(std::countr_one(walls.window(column, row)), BitRows::window_bits);
  return {static_cast<float>(column + 1 - before) + bar_inset, static_cast<float>(column + after) - bar_inset};
}

WallCross cross_at(const Terrain& terrain, Cell cell) {
  const float metres = terrain.map().cell;
  const Vec2 along_x = bar_through(terrain.opaque().rows, cell.x, cell.y) * metres;
  const Vec2 along_y = bar_through(terrain.opaque().columns, cell.y, cell.x) * metres;
  return {(Vec2(cell) + 0.5F) * metres, along_x[0], along_x[1], along_y[0], along_y[1]};
}

[[gnu::always_inline]] inline std::optional<Cell> first_wall(const Terrain& terrain, Vec2 from, Vec2 to) {
  Cell wall{};
  const bool found = Sweep(terrain.opaque(), in_cells(terrain, from), in_cells(terrain, to), 0).find([&](Cell cell) {
    wall = cell;
    return true;
  });
  return found ? std::optional(wall) : std::nullopt;
}

/// The share of `way`, up to all of it, for which a line from `from` stays on the map.
float share_on_map(const Terrain& terrain, Vec2 from, Vec2 way) {
  float share = 1;
  for (const int axis : {0, 1}) {
    if (way[axis] != 0) share = std::min(share, ((way[axis] > 0 ? terrain.size()[axis] : 0) - from[axis]) / way[axis]);
  }
  return std::max(share, 0.0F);
}

}  // namespace

Sighting look(const Terrain& terrain, Vec3 from, Vec3 to) {
  const std::optional<Cell> wall = first_wall(terrain, flat(from), flat(to));
  return wall ? Sighting{false, cross_at(terrain, *wall)} : Sighting{};
}

float free_flight(const Terrain& terrain, Vec3 from, Vec3 to) {
  const Vec2 start = flat(from);
  const Vec2 way = flat(to) - start;
  const float share = terrain.contains(flat(to)) ? 1 : share_on_map(terrain, start, way);
  const std::optional<Cell> wall = first_wall(terrain, start, share == 1 ? flat(to) : start + share * way);
  if (!wall) return share;
  return std::min(share, share_to_enter(terrain, start, way, *wall));
}

}  // namespace sitrep
