#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "base/limits.hpp"
#include "defs/terrain.hpp"
#include "nav/bit_rows.hpp"

namespace sitrep {

/// A cell's column and row, from the south-west corner.
using Cell = glm::ivec2;

/// How far a body may overlap a wall and still pass, in metres. It is more than a float's rounding on the largest map.
inline constexpr float graze = 0.01F;

/// The ground, arranged for quick questions. Places are in metres, and everything off the map is wall.
class Terrain {
 public:
  Terrain(GroundMap map, std::span<const GroundDef> grounds);

  [[nodiscard]] const GroundMap& map() const { return map_; }
  [[nodiscard]] Vec2 size() const { return size_; }

  /// The share of its speed that a walker keeps at a place on the map.
  [[nodiscard]] float speed_at(Vec2 place) const { return speeds_[map_.cells[index_of(place)]]; }
  /// Whether all walkable ground has full speed.
  [[nodiscard]] bool is_uniform() const { return uniform_; }

  /// One look-up, for a place on the map: no unwalkable ground lies within this distance. It errs on the low side.
  [[nodiscard]] float room_at(Vec2 place) const { return static_cast<float>(room_[index_of(place)]) * map_.cell; }
  /// Whether a round body stands wholly on walkable ground.
  [[nodiscard]] bool fits(Vec2 place, float radius) const {
    // Half the allowance, so that a body that fits can always set out.
    return contains(place) && (room_at(place) >= radius || !nearest_wall(place, radius - graze / 2));
  }
  /// The nearest point of unwalkable ground to a place on the map, if any is nearer than `reach`.
  [[nodiscard]] std::optional<Vec2> nearest_wall(Vec2 place, float reach) const;

  /// Whether a place is on the map, and at least `inset` from its edge.
  [[nodiscard]] bool contains(Vec2 place, float inset = 0) const {
    return place.x >= inset && place.y >= inset && place.x <= size_.x - inset && place.y <= size_.y - inset;
  }

  /// Breaks ties between places without favouring any direction.
  [[nodiscard]] bool is_more_central(Vec2 place, Vec2 than) const {
    return distance_squared(place, size_ / 2.0F) < distance_squared(than, size_ / 2.0F);
  }

  /// Multiplies metres into cells.
  [[nodiscard]] float cells_per_metre() const { return cells_per_metre_; }
  [[nodiscard]] float speed_of_cell(int column, int row) const {
    return speeds_[map_.cells[row * map_.width + column]];
  }
  [[nodiscard]] const BitGrid& unwalkable() const { return unwalkable_; }
  [[nodiscard]] const BitGrid& opaque() const { return opaque_ ? *opaque_ : unwalkable_; }
  /// The cells that share a side with one of another speed. Empty if the terrain is uniform.
  [[nodiscard]] const BitGrid& speed_borders() const { return speed_borders_; }

 private:
  [[nodiscard]] int index_of(Vec2 place) const {
    const int column = std::clamp(static_cast<int>(place.x * cells_per_metre_), 0, map_.width - 1);
    const int row = std::clamp(static_cast<int>(place.y * cells_per_metre_), 0, map_.height - 1);
    return row * map_.width + column;
  }

  GroundMap map_;
  Vec2 size_;
  float cells_per_metre_;
  bool uniform_ = true;
  std::array<float, limits::grounds> speeds_{};
  BitGrid unwalkable_;
  BitGrid speed_borders_;
  std::optional<BitGrid> opaque_;   ///< Absent where it would be the same as `unwalkable_`, to spare the cache.
  std::vector<std::uint8_t> room_;  ///< For each cell, how many rings of walkable cells surround it.
};

}  // namespace sitrep
