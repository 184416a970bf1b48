#pragma once

#include "defs/terrain.hpp"
#include "formats/terrain/grid.hpp"

namespace sitrep {

/// Lays out a terrain whose references are resolved: its `grid` if there is one, or else its flat field.
GroundMap lay_out_ground(const TerrainDef& terrain, const std::optional<Grid>& grid,
                         const NamedList<GroundDef>& grounds, Diagnostics& diagnostics);

}  // namespace sitrep
