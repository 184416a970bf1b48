#include "nav/terrain.hpp"

#include <cmath>
#include <glm/common.hpp>

namespace sitrep {
namespace {

using GroundSet = std::array<bool, limits::grounds>;

GroundSet grounds_in(const GroundMap& map) {
  GroundSet used{};
  for (const std::uint8_t ground : map.cells) used[ground] = true;
  return used;
}

BitGrid cells_of(const GroundMap& map, const GroundSet& wanted) {
  BitRows bits(map.width, map.height, true);
  if (wanted == GroundSet{}) return BitGrid(std::move(bits));
  for (int row = 0; row < map.height; ++row) {
    for (int word = 0; word < bits.words(); ++word) {
      const std::uint8_t* cells = &map.cells[row * map.width + 64 * word];
      const int count = std::min(64, map.width - 64 * word);
      std::uint64_t found = 0;
      for (int bit = 0; bit < count; ++bit) found |= static_cast<std::uint64_t>(wanted[cells[bit]]) << bit;
      bits.set_word(word, row, found);
    }
  }
  return BitGrid(std::move(bits));
}

BitGrid find_speed_borders(const Terrain& terrain) {
  BitRows borders(terrain.map().width, terrain.map().height, false);
  const auto compare = [&](Cell a, Cell b) {
    if (terrain.speed_of_cell(a.x, a.y) == terrain.speed_of_cell(b.x, b.y)) return;
    borders.set(a.x, a.y);
    borders.set(b.x, b.y);
  };
  for (int row = 0; row < borders.height(); ++row) {
    for (int column = 0; column < borders.width(); ++column) {
      if (column > 0) compare({column - 1, row}, {column, row});
      if (row > 0) compare({column, row - 1}, {column, row});
    }
  }
  return BitGrid(std::move(borders));
}

/// Limits each cell of a row to one ring more than the three cells that it touches in the row before.
void limit_by_row(std::uint8_t* rings, const std::uint8_t* before, int width) {
  constexpr std::uint8_t most = 254;
  for (int column = 1; column < width - 1; ++column) {
    const std::uint8_t least =
        std::min(std::min(before[column - 1], before[column]), std::min(before[column + 1], most));
    rings[column] = std::min(rings[column], static_cast<std::uint8_t>(least + 1));
  }
}

/// Gives each cell of a row the rings that it would have if only this row and the two beside it had walls.
void measure_row(std::uint8_t* rings, const BitRows& walls, int row) {
  constexpr int most = 255;
  const int width = walls.width();
  int last_wall = -1;
  const auto fill_to = [&](int wall) {
    const int first = std::max(0, last_wall);
    for (int column = first; column < wall; ++column) {
      rings[column] = static_cast<std::uint8_t>(std::clamp(std::min(column - last_wall, wall - column) - 1, 0, most));
    }
    last_wall = wall;
  };
  for (int word = 0; word < walls.words(); ++word) {
    const int first = 64 * word;
    std::uint64_t near = walls.window(first, row - 1) | walls.window(first, row) | walls.window(first, row + 1);
    for (; near != 0; near &= near - 1) fill_to(std::min(width, first + std::countr_zero(near)));
  }
  fill_to(width);
}

std::vector<std::uint8_t> measure_room(const BitRows& walls) {
  const std::ptrdiff_t width = walls.width();
  std::vector<std::uint8_t> room(width * walls.height());
  for (int row = 1; row < walls.height() - 1; ++row) {
    measure_row(&room[row * width], walls, row);
    limit_by_row(&room[row * width], &room[(row - 1) * width], walls.width());
  }
  for (int row = walls.height() - 2; row > 0; --row) {
    limit_by_row(&room[row * width], &room[(row + 1) * width], walls.width());
  }
  return room;
}

}  // namespace

Terrain::Terrain(GroundMap map, std::span<const GroundDef> grounds)
    : map_(std::move(map)), size_(Vec2(map_.width, map_.height) * map_.cell), cells_per_metre_(1 / map_.cell) {
  const GroundSet used = grounds_in(map_);
  GroundSet unwalkable{};
  GroundSet opaque{};
  for (std::size_t index = 0; index < grounds.size(); ++index) {
    const GroundDef& ground = grounds[index];
    speeds_[index] = ground.speed;
    if (!used[index]) continue;
    unwalkable[index] = !ground.walkable;
    opaque[index] = ground.opaque;
    if (ground.walkable && ground.speed < 1) uniform_ = false;
  }
  unwalkable_ = cells_of(map_, unwalkable);
  if (opaque != unwalkable) opaque_ = cells_of(map_, opaque);
  if (!uniform_) speed_borders_ = find_speed_borders(*this);
  room_ = measure_room(unwalkable_.rows);
}

std::optional<Vec2> Terrain::nearest_wall(Vec2 place, float reach) const {
  const BitRows& walls = unwalkable_.rows;
  const Vec2 centre = place * cells_per_metre_;
  const float cells = reach * cells_per_metre_;
  const int column = std::min(static_cast<int>(centre.x), map_.width - 1);
  const int west = static_cast<int>(std::max(centre.x - cells + 1, 0.0F)) - 1;
  const int east = std::min(static_cast<int>(centre.x + cells), map_.width);
  const int south = static_cast<int>(std::max(centre.y - cells + 1, 0.0F)) - 1;
  const int north = std::min(static_cast<int>(centre.y + cells), map_.height);

  std::optional<Vec2> nearest;
  float least = square(reach);
  for (int row = south; row <= north; ++row) {
    for (const int wall : {walls.previous_set(column, west, row), walls.next_set(column, east, row)}) {
      if (wall < west || wall > east) continue;
      const Vec2 point = glm::clamp(place, Vec2(wall, row) * map_.cell, Vec2(wall + 1, row + 1) * map_.cell);
      const float distance = distance_squared(place, point);
      if (distance > least || (distance == least && !(nearest && is_more_central(point, *nearest)))) continue;
      least = distance;
      nearest = point;
    }
  }
  return nearest;
}

}  // namespace sitrep
