#pragma once

#include <cstdint>
#include <optional>

#include "base/fields.hpp"
#include "base/maths.hpp"
#include "defs/values.hpp"

namespace sitrep {

/// A kind of ground.
struct GroundDef {
  SITREP_RECORD();
  std::string name;
  Origin origin;

  SITREP_FIELD(bool, walkable, true, "Whether soldiers can cross it.");
  SITREP_FIELD(bool, opaque, false, "Whether it stops sight and shots.");
  SITREP_FIELD(float, speed, 1, "The share of their speed that walkers keep on it. Routes weigh this against distance.",
               .min = 0.05, .max = 1);
};

/// A rectangle of one ground, painted over the terrain. It takes the cells whose centres it covers.
struct PatchDef {
  SITREP_RECORD();
  Origin origin;

  SITREP_FIELD(Reference, ground, {}, "The ground to paint, such as `wall` or `mud`.", .required = true);
  SITREP_FIELD(Vec2, from, {}, "One corner.", .unit = "m", .required = true);
  SITREP_FIELD(Vec2, to, {}, "The opposite corner.", .unit = "m", .required = true);
};

struct TerrainDef {
  SITREP_RECORD();
  Origin origin;

  SITREP_FIELD(Reference, grid, {}, "A Moving AI `.map` file. Give this or `flat`.");
  SITREP_FIELD(std::optional<Vec2>, flat, {}, "The width and depth of an open field. Give this or `grid`.", .unit = "m",
               .min = 1, .max = 65'536);
  SITREP_FIELD(std::optional<float>, cell, {},
               "The width of a cell: by default 1, or for a field over 2,048 m what makes it 2,048 cells across.",
               .unit = "m", .min = 0.1, .max = 100);
  SITREP_FIELD(Mapping<Reference>, legend, {},
               "The ground that a character of the grid stands for. Unless named here `.`, `G` and `S` are `open`, "
               "`W` is `water` and the rest are `wall`.");
  SITREP_FIELD(std::vector<PatchDef>, patches, {}, "Rectangles of other ground, painted in order.");
};

/// The ground of every cell, as a TerrainDef lays it out.
struct GroundMap {
  int width = 0;
  int height = 0;
  float cell = 1;                   ///< Metres.
  std::vector<std::uint8_t> cells;  ///< Indices of grounds, row by row from the south-west corner.
};

}  // namespace sitrep
