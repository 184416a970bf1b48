#pragma once

#include <algorithm>
#include <cmath>

#include "defs/terrain.hpp"

namespace sitrep {

/// How a map lies on its part of a picture: north up, and always the same number of pixels along its longer side.
struct MapFrame {
  static constexpr float longer_side = 1400;

  explicit MapFrame(const GroundMap& map)
      : metres(Vec2(map.width, map.height) * map.cell),
        pixels_per_metre(longer_side / std::max(metres.x, metres.y)),
        width(std::max(1, static_cast<int>(std::round(metres.x * pixels_per_metre)))),
        height(std::max(1, static_cast<int>(std::round(metres.y * pixels_per_metre)))) {}

  [[nodiscard]] Vec2 to_pixels(Vec2 place) const { return Vec2(place.x, metres.y - place.y) * pixels_per_metre; }
  [[nodiscard]] Vec2 to_metres(Vec2 pixel) const {
    return {pixel.x / pixels_per_metre, metres.y - pixel.y / pixels_per_metre};
  }

  Vec2 metres;
  float pixels_per_metre;
  int width;
  int height;
};

}  // namespace sitrep
