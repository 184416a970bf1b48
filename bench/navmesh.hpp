#pragma once

#include <DetourNavMesh.h>

#include <memory>

#include "nav/terrain.hpp"

namespace sitrep::bench {

/// Owns something that Recast or Detour allocated.
template <class Type>
using Owned = std::unique_ptr<Type, void (*)(Type*)>;

/// Detour's y is up.
using DetourPlace = std::array<float, 3>;

inline constexpr float agent_radius = 0.4F;
inline constexpr float agent_height = 2;

/// Recast's mesh of the walkable ground, for agents of that size.
Owned<dtNavMesh> build_navmesh(const Terrain& terrain);

}  // namespace sitrep::bench
