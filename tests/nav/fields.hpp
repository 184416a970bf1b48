#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <random>
#include <string>
#include <vector>

#include "nav/terrain.hpp"

/// Terrain for tests, and slow, plain geometry to judge the quick kind by.
namespace sitrep::fields {

enum Ground : std::uint8_t { open, wall, water, mud };

inline constexpr float mud_speed = 0.25F;

inline Terrain terrain_of(GroundMap map) {
  std::vector<GroundDef> grounds(4);
  grounds[wall].walkable = false;
  grounds[wall].opaque = true;
  grounds[water].walkable = false;
  grounds[mud].speed = mud_speed;
  return {std::move(map), grounds};
}

/// North is at the top. `#` is wall, `~` water and `m` mud.
inline Terrain drawn(const std::vector<std::string>& rows, float cell = 1) {
  GroundMap map{static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), cell};
  for (std::size_t row = rows.size(); row-- > 0;) {
    for (const char mark : rows[row]) map.cells.push_back(static_cast<std::uint8_t>(std::string(".#~m").find(mark)));
  }
  return terrain_of(std::move(map));
}

inline GroundMap open_field(int width, int height, float cell = 1) {
  return {width, height, cell, std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height, open)};
}

/// Paints the cells from `low` up to but not including `high`.
inline void paint(GroundMap& map, glm::ivec2 low, glm::ivec2 high, Ground ground) {
  for (int row = low.y; row < std::min(high.y, map.height); ++row) {
    for (int column = low.x; column < std::min(high.x, map.width); ++column)
      map.cells[row * map.width + column] = ground;
  }
}

/// Random numbers that are the same with every standard library.
class Dice {
 public:
  explicit Dice(int seed) : engine_(seed) {}
  int below(int count) { return static_cast<int>(engine_() % count); }
  float share() { return static_cast<float>(below(1 << 24)) / (1 << 24); }
  Vec2 place_on(const Terrain& terrain) { return Vec2{share(), share()} * terrain.size(); }
  Vec2 step(float longest) { return (2.0F * Vec2{share(), share()} - 1.0F) * longest; }

  void scatter(GroundMap& map, Ground ground, int blocks, int largest) {
    for (int block = 0; block < blocks; ++block) {
      const glm::ivec2 low{below(map.width), below(map.height)};
      paint(map, low, low + glm::ivec2{1 + below(largest), 1 + below(largest)}, ground);
    }
  }

 private:
  std::mt19937 engine_;
};

using Exact = glm::dvec2;

inline double distance_to_line(Exact point, Exact from, Exact to) {
  const double length = glm::dot(to - from, to - from);
  const double share = length > 0 ? std::clamp(glm::dot(point - from, to - from) / length, 0.0, 1.0) : 0;
  return glm::distance(point, from + share * (to - from));
}

/// The share of the line before it enters a box, or 2 if it never does.
inline double share_before_box(Exact from, Exact to, Exact low, Exact high) {
  double enter = 0;
  double leave = 1;
  for (const int axis : {0, 1}) {
    const double way = to[axis] - from[axis];
    if (way == 0 && (from[axis] < low[axis] || from[axis] > high[axis])) return 2;
    if (way == 0) continue;
    enter = std::max(enter, ((way > 0 ? low : high)[axis] - from[axis]) / way);
    leave = std::min(leave, ((way > 0 ? high : low)[axis] - from[axis]) / way);
  }
  return enter <= leave ? enter : 2;
}

inline double distance_to_box(Exact from, Exact to, Exact low, Exact high) {
  if (share_before_box(from, to, low, high) <= 1) return 0;
  double least =
      std::min(glm::distance(from, glm::clamp(from, low, high)), glm::distance(to, glm::clamp(to, low, high)));
  for (const Exact corner : {low, high, Exact(low.x, high.y), Exact(high.x, low.y)}) {
    least = std::min(least, distance_to_line(corner, from, to));
  }
  return least;
}

/// Calls `visit(low, high)` with the corners of every wall cell.
template <class Visit>
void for_each_wall(const GroundMap& map, Visit visit) {
  for (int row = 0; row < map.height; ++row) {
    for (int column = 0; column < map.width; ++column) {
      if (map.cells[row * map.width + column] != wall) continue;
      visit(Exact(column, row) * double{map.cell}, Exact(column + 1, row + 1) * double{map.cell});
    }
  }
}

/// The least distance from a line to a wall or the map's edge.
inline double clearance(const Terrain& terrain, Exact from, Exact to) {
  const Exact to_edges = glm::min(glm::min(from, to), Exact(terrain.size()) - glm::max(from, to));
  double least = std::min(to_edges.x, to_edges.y);
  for_each_wall(terrain.map(), [&](Exact low, Exact high) {
    const Exact apart = glm::max(low - glm::max(from, to), glm::min(from, to) - high);
    if (std::max(apart.x, apart.y) <= least) least = std::min(least, distance_to_box(from, to, low, high));
  });
  return least;
}

inline double clearance(const Terrain& terrain, Exact place) { return clearance(terrain, place, place); }

/// Scattered walls on a map that is over two words wide, with a cell size that depends on the seed.
inline Terrain scattered(int seed) {
  const std::vector<float> cells{1, 1.5F, 0.1F, 0.7F, 100};
  GroundMap map = open_field(131, 70, cells[seed % cells.size()]);
  Dice(seed).scatter(map, wall, 10 + 15 * (seed % 7), 5);
  return terrain_of(std::move(map));
}

}  // namespace sitrep::fields
