#include "navmesh.hpp"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <stdexcept>

namespace sitrep::bench {
namespace {

constexpr float voxel_width = agent_radius;
constexpr float voxel_height = 0.2F;
constexpr float floor_level = -1;
constexpr float ceiling_level = 4;

// Lengths in voxels, and areas in square voxels.
constexpr int headroom = 10;
constexpr int climb = 4;
constexpr int erosion = 1;
constexpr int smallest_region = 64;
constexpr int smallest_unmerged_region = 400;
constexpr float contour_error = 1.3F;
constexpr int longest_edge = 30;

void require(bool succeeded) {
  if (!succeeded) throw std::runtime_error("Recast could not build a mesh of the crowd's map");
}

/// A flat floor the size of the map.
Owned<rcCompactHeightfield> lay_floor(rcContext& context, Vec2 size) {
  const DetourPlace least{0, floor_level, 0};
  const DetourPlace most{size.x, ceiling_level, size.y};
  Cell voxels{};
  rcCalcGridSize(least.data(), most.data(), voxel_width, &voxels.x, &voxels.y);
  const Owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
  require(
      rcCreateHeightfield(&context, *solid, voxels.x, voxels.y, least.data(), most.data(), voxel_width, voxel_height));

  const DetourPlace origin{0, 0, 0};
  const DetourPlace east{size.x, 0, 0};
  const DetourPlace north{0, 0, size.y};
  const DetourPlace opposite{size.x, 0, size.y};
  require(rcRasterizeTriangle(&context, origin.data(), opposite.data(), east.data(), RC_WALKABLE_AREA, *solid, climb));
  require(rcRasterizeTriangle(&context, origin.data(), north.data(), opposite.data(), RC_WALKABLE_AREA, *solid, climb));

  Owned<rcCompactHeightfield> floor(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  require(rcBuildCompactHeightfield(&context, headroom, climb, *solid, *floor));
  return floor;
}

void cut_out_walls(rcContext& context, const Terrain& terrain, rcCompactHeightfield& floor) {
  for (int row = 0; row < terrain.map().height; ++row) {
    terrain.unwalkable().rows.for_each_set(row, [&](int column) {
      const Vec2 low = Vec2(column, row) * terrain.map().cell;
      const Vec2 high = low + terrain.map().cell;
      rcMarkBoxArea(&context, DetourPlace{low.x, floor_level, low.y}.data(),
                    DetourPlace{high.x, ceiling_level, high.y}.data(), RC_NULL_AREA, floor);
    });
  }
  require(rcErodeWalkableArea(&context, erosion, floor));
}

Owned<rcPolyMesh> trace_polygons(rcContext& context, rcCompactHeightfield& floor) {
  const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
  Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
  require(rcBuildDistanceField(&context, floor) &&
          rcBuildRegions(&context, floor, 0, smallest_region, smallest_unmerged_region) &&
          rcBuildContours(&context, floor, contour_error, longest_edge, *contours) &&
          rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons));
  // Detour's default filter passes a polygon that has any flag.
  std::ranges::fill(std::span(polygons->flags, polygons->npolys), 1);
  return polygons;
}

}  // namespace

Owned<dtNavMesh> build_navmesh(const Terrain& terrain) {
  rcContext context(false);
  const Owned<rcCompactHeightfield> floor = lay_floor(context, terrain.size());
  cut_out_walls(context, terrain, *floor);
  const Owned<rcPolyMesh> polygons = trace_polygons(context, *floor);

  dtNavMeshCreateParams tile{.verts = polygons->verts,
                             .vertCount = polygons->nverts,
                             .polys = polygons->polys,
                             .polyFlags = polygons->flags,
                             .polyAreas = polygons->areas,
                             .polyCount = polygons->npolys,
                             .nvp = polygons->nvp,
                             .walkableHeight = agent_height,
                             .walkableRadius = agent_radius,
                             .walkableClimb = climb * voxel_height,
                             .cs = voxel_width,
                             .ch = voxel_height,
                             .buildBvTree = true};
  std::ranges::copy(polygons->bmin, tile.bmin);
  std::ranges::copy(polygons->bmax, tile.bmax);
  unsigned char* bytes = nullptr;
  int byte_count = 0;
  Owned<dtNavMesh> navmesh(dtAllocNavMesh(), dtFreeNavMesh);
  require(dtCreateNavMeshData(&tile, &bytes, &byte_count) &&
          dtStatusSucceed(navmesh->init(bytes, byte_count, DT_TILE_FREE_DATA)));
  return navmesh;
}

}  // namespace sitrep::bench
