#include "nav/passage.hpp"

#include <glm/common.hpp>

#include "nav/sweep.hpp"

namespace sitrep {
namespace {

constexpr float long_walk = 128;    ///< Cells.
constexpr float shortest_hop = 24;  ///< Cells. Sweeping is quicker for less.

/// How far towards `to` a body gets by hops that each stay within the room round their start.
Vec2 hop_through_room(const Terrain& terrain, Vec2 from, Vec2 to, float radius) {
  const float length = glm::distance(from, to);
  Vec2 place = from;
  for (float covered = 0; covered < length; place = from + (to - from) * (covered / length)) {
    const float hop = terrain.room_at(place) - radius;
    if (hop < shortest_hop * terrain.map().cell) return place;
    covered += hop;
  }
  return to;
}

/// Whether a cell that the sweep found is truly touched, and not just beyond one of the line's round ends. In cells.
bool touches(Cell cell, Vec2 from, Vec2 to, float radius) {
  const Vec2 low(cell);
  const Vec2 high = low + 1.0F;
  const Vec2 from_wall = glm::clamp(from, low, high) - from;
  const Vec2 to_wall = glm::clamp(to, low, high) - to;
  // The distance to a convex shape has one minimum along a line: it lies between the ends if it falls from both.
  if (glm::dot(from_wall, to - from) > 0 && glm::dot(to_wall, to - from) < 0) return true;
  return std::min(length_squared(from_wall), length_squared(to_wall)) < square(radius);
}

/// Pushes a body that is no wider than a cell out of the walls. Only the three cells round its nearest cell corner
/// can touch it. Its centre must be on the map and off the walls.
Vec2 push_out_narrow(const Terrain& terrain, Vec2 place, float radius) {
  const BitRows& walls = terrain.unwalkable().rows;
  const Vec2 cells = place * terrain.cells_per_metre();
  const Cell own(cells);
  const Cell corner(cells + 0.5F);
  const Cell other = 2 * corner - own - 1;
  const Vec2 corner_place = Vec2(corner) * terrain.map().cell;
  const Vec2 offset = place - corner_place;
  const bool wall_x = walls.at(other.x, own.y);
  const bool wall_y = walls.at(own.x, other.y);
  if (wall_x || wall_y) {
    const Vec2 clear = corner_place + Vec2(own - other) * radius;
    return {wall_x && std::abs(offset.x) < radius ? clear.x : place.x,
            wall_y && std::abs(offset.y) < radius ? clear.y : place.y};
  }
  if (!walls.at(other.x, other.y) || length_squared(offset) >= square(radius)) return place;
  return corner_place + direction_or(offset, Vec2(own - other)) * radius;
}

/// Pushes a body of any width out of the walls, or fails if they pinch it.
std::optional<Vec2> push_out(const Terrain& terrain, Vec2 place, float radius) {
  constexpr int most_pushes = 6;
  for (int push = 0; push < most_pushes && terrain.contains(place); ++push) {
    const std::optional<Vec2> wall = terrain.nearest_wall(place, radius - graze / 2);
    if (!wall) return place;
    place = *wall + direction_or(place - *wall, {}) * radius;
  }
  return std::nullopt;
}

bool is_on_walkable_ground(const Terrain& terrain, Vec2 place) {
  if (!terrain.contains(place)) return false;
  const Cell cell(place * terrain.cells_per_metre());
  return !terrain.unwalkable().rows.at(cell.x, cell.y);
}

/// One step, too short to carry the body through anything.
Vec2 short_step(const Terrain& terrain, Vec2 from, Vec2 to, float radius) {
  if (!is_on_walkable_ground(terrain, to)) return from;
  if (2 * radius <= terrain.map().cell) return push_out_narrow(terrain, to, radius);
  return push_out(terrain, to, radius).value_or(from);
}

/// The square of the longest step that is safe to take blind.
float longest_step_squared(const Terrain& terrain, float radius) {
  // A narrow body fits every gap, so its centre need only stay out of the walls. A wide one must not hop a pinch: a
  // chord this long dips into a corner by half the allowance.
  constexpr float narrow_share = 0.9F;
  return 2 * radius <= terrain.map().cell ? square(narrow_share * radius) : 4 * radius * graze;
}

}  // namespace

bool can_walk(const Terrain& terrain, Vec2 from, Vec2 to, float radius) {
  const float core = radius - graze;
  if (!terrain.contains(from, core) || !terrain.contains(to, core)) return false;
  if (distance_squared(from, to) > square(long_walk * terrain.map().cell)) {
    from = hop_through_room(terrain, from, to, radius);
    to = hop_through_room(terrain, to, from, radius);
  }
  const float scale = terrain.cells_per_metre();
  from *= scale;
  to *= scale;
  const float cells = core * scale;
  return !Sweep(terrain.unwalkable(), from, to, cells).find([&](Cell cell) { return touches(cell, from, to, cells); });
}

float walking_cost(const Terrain& terrain, Vec2 from, Vec2 to) {
  const float length = glm::distance(from, to);
  if (terrain.is_uniform()) return length;
  float speed = terrain.speed_at(from);
  float walked = 0;
  float cost = 0;
  Sweep(terrain.speed_borders(), in_cells(terrain, from), in_cells(terrain, to), 0).find([&](Cell cell) {
    if (terrain.speed_of_cell(cell.x, cell.y) == speed) return false;
    const float share = std::clamp(share_to_enter(terrain, from, to - from, cell), walked, 1.0F);
    cost += (share - walked) / speed;
    walked = share;
    speed = terrain.speed_of_cell(cell.x, cell.y);
    return false;
  });
  return length * (cost + (1 - walked) / speed);
}

Vec2 slide(const Terrain& terrain, Vec2 from, Vec2 to, float radius) {
  const float longest_squared = longest_step_squared(terrain, radius);
  if (distance_squared(from, to) <= longest_squared) return short_step(terrain, from, to, radius);
  if (can_walk(terrain, from, to, radius) && terrain.fits(to, radius)) return to;

  const float length = std::min(terrain.size().x + terrain.size().y, glm::distance(from, to));
  const float steps = std::ceil(length / std::sqrt(longest_squared));
  const Vec2 step = direction_or(to - from, {}) * (length / steps);
  for (int left = static_cast<int>(steps); left > 0; --left) {
    const Vec2 next = short_step(terrain, from, from + step, radius);
    if (next == from) break;
    from = next;
  }
  return from;
}

}  // namespace sitrep
