#pragma once

#include <optional>
#include <span>

#include "defs/terrain.hpp"

namespace sitrep {

/// The ground, arranged for quick questions. Places are in metres, and everything off the map is wall.
class Terrain {
 public:
  Terrain(GroundMap map, std::span<const GroundDef> grounds);

  [[nodiscard]] const GroundMap& map() const;
  [[nodiscard]] Vec2 size() const;

  /// The share of its speed that a walker keeps at a place on the map.
  [[nodiscard]] float speed_at(Vec2 place) const;
  /// Whether all walkable ground has full speed.
  [[nodiscard]] bool is_uniform() const;

  /// One look-up, for a place on the map: no unwalkable ground lies within this distance. It errs on the low side.
  [[nodiscard]] float room_at(Vec2 place) const;
  /// Whether a round body stands wholly on walkable ground.
  [[nodiscard]] bool fits(Vec2 place, float radius) const;
};

}  // namespace sitrep
