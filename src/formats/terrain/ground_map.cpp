#include "formats/terrain/ground_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "formats/text/wording.hpp"

namespace sitrep {
namespace {

constexpr float most_default_cells = 2048;

/// The ground of each byte.
using Legend = std::array<std::uint8_t, 256>;

std::uint8_t index_of(const NamedList<GroundDef>& grounds, std::string_view name) {
  return static_cast<std::uint8_t>(std::ranges::find(grounds, name, &GroundDef::name) - grounds.begin());
}

Legend legend_of(const TerrainDef& terrain, const NamedList<GroundDef>& grounds) {
  Legend legend;
  legend.fill(index_of(grounds, "wall"));
  legend['.'] = legend['G'] = legend['S'] = index_of(grounds, "open");
  legend['W'] = index_of(grounds, "water");
  for (const auto& [symbol, ground] : terrain.legend) {
    legend[static_cast<unsigned char>(symbol.name[0])] = static_cast<std::uint8_t>(ground.index);
  }
  return legend;
}

/// A map with its size but no cells yet.
GroundMap measure(const TerrainDef& terrain, const std::optional<Grid>& grid) {
  if (grid) return {grid->width, grid->height, terrain.cell.value_or(1)};
  const Vec2 size = terrain.flat.value_or(Vec2(1));
  const float cell = terrain.cell.value_or(std::max(1.0F, std::max(size.x, size.y) / most_default_cells));
  // A side that is a whole number of cells but for rounding must not gain one.
  constexpr float rounding = 0.002F;
  const auto cells_along = [&](float metres) { return static_cast<int>(std::ceil(metres / cell - rounding)); };
  return {cells_along(size.x), cells_along(size.y), cell};
}

bool check_size(const GroundMap& map, const Origin& origin, Diagnostics& diagnostics) {
  const int longest = std::max(map.width, map.height);
  if (longest > limits::cells_a_side) {
    diagnostics.error(origin, fmt::format("the terrain is {} by {} cells, above the limit of {} a side; raise \"cell\"",
                                          map.width, map.height, with_commas(limits::cells_a_side)));
    return false;
  }
  if (const float metres = static_cast<float>(longest) * map.cell; metres > limits::metres_a_side) {
    diagnostics.error(origin, fmt::format("the terrain is {} m across, above the limit of {} m; lower \"cell\"", metres,
                                          with_commas(limits::metres_a_side)));
    return false;
  }
  return true;
}

/// The first cell whose centre lies between two coordinates, and the one after the last.
std::pair<int, int> cells_between(float from, float to, float cell, int count) {
  const int first = static_cast<int>(std::ceil(std::min(from, to) / cell - 0.5F));
  const int last = static_cast<int>(std::floor(std::max(from, to) / cell - 0.5F));
  return {std::clamp(first, 0, count), std::clamp(last + 1, 0, count)};
}

void paint(const PatchDef& patch, GroundMap& map, Diagnostics& diagnostics) {
  const auto [west, east] = cells_between(patch.from.x, patch.to.x, map.cell, map.width);
  const auto [south, north] = cells_between(patch.from.y, patch.to.y, map.cell, map.height);
  if (west >= east || south >= north) {
    diagnostics.warning(patch.origin, "this patch covers the centre of no cell; widen it, or move it onto the map");
    return;
  }
  for (std::ptrdiff_t row = south; row < north; ++row) {
    std::fill_n(map.cells.begin() + row * map.width + west, east - west, static_cast<std::uint8_t>(patch.ground.index));
  }
}

}  // namespace

GroundMap lay_out_ground(const TerrainDef& terrain, const std::optional<Grid>& grid,
                         const NamedList<GroundDef>& grounds, Diagnostics& diagnostics) {
  GroundMap map = measure(terrain, grid);
  if (!check_size(map, terrain.origin, diagnostics)) return {};
  map.cells.assign(static_cast<std::size_t>(map.width) * map.height, index_of(grounds, "open"));
  if (grid) {
    const Legend legend = legend_of(terrain, grounds);
    auto cell = map.cells.begin();
    for (const std::string_view row : std::views::reverse(grid->rows)) {
      cell = std::ranges::transform(row, cell, [&](unsigned char symbol) { return legend[symbol]; }).out;
    }
  }
  for (const PatchDef& patch : terrain.patches) paint(patch, map, diagnostics);
  return map;
}

}  // namespace sitrep
