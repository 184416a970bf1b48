#pragma once

#include <span>

#include "formats/terrain/scenarios.hpp"
#include "nav/terrain.hpp"

namespace sitrep::bench {

/// Boost.Graph's processor seconds per A* query, on a compressed graph of the walkable cells with straight and diagonal
/// steps and the octile heuristic. Building the graph is not timed. Throws if a length is not the listed one.
double time_boost_astar(const Terrain& terrain, std::span<const Scenario> scenarios);

}  // namespace sitrep::bench
