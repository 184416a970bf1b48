#include "world/landmarks.hpp"

#include <glm/common.hpp>

namespace sitrep {
namespace {

template <class Def>
PlaceGrid grid_of(const std::vector<Def>& defs, Vec2 extent) {
  std::vector<float> xs;
  std::vector<float> ys;
  for (const Def& def : defs) {
    const Vec2 place = glm::clamp(def.at, Vec2(0), extent);
    xs.push_back(place.x);
    ys.push_back(place.y);
  }
  PlaceGrid grid;
  grid.build(extent, 1, xs, ys, std::vector<std::uint8_t>(defs.size()));
  return grid;
}

}  // namespace

Landmarks::Landmarks(const MissionDef& mission, Vec2 extent) : points(grid_of(mission.capture_points, extent)) {
  for (const TeamDef& team : mission.teams) spawns.push_back(grid_of(team.spawns, extent));
}

}  // namespace sitrep
