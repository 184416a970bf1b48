#include "command/intelligence.hpp"

#include "mind/senses.hpp"

namespace sitrep {
namespace {

/// Enemies within this distance of a point's edge count as near it, in metres.
constexpr float approaches = 40;

/// Enemies that a side has lost sight of are forgotten at this rate, a second.
float forgetting(const Theatre& theatre, int side) {
  double rates = 0;
  int teams = 0;
  for (int team = 0; team < std::ssize(theatre.mission().teams); ++team) {
    if (theatre.side_of(team) != side) continue;
    rates += theatre.mission().bots.squad_size / theatre.commander_of(team).memory.seconds;
    ++teams;
  }
  return static_cast<float>(rates / teams);
}

}  // namespace

void survey_points(const Scene& scene, std::span<SideState> sides, Nearby& scratch) {
  const MissionDef& mission = scene.theatre.mission();
  const int points = static_cast<int>(mission.capture_points.size());
  for (int index = scene.now % mission.tick_rate; index < points; index += mission.tick_rate) {
    const CapturePointDef& point = mission.capture_points[index];
    scratch.clear();
    for (int side = 0; side < mission.side_count; ++side) {
      gather_within(scene.by_side, side, point.at, point.radius + approaches, scratch);
    }
    for (int side = 0; side < mission.side_count; ++side) {
      int known = 0;
      for (const int row : scratch.items()) {
        known += is_known_to(side, scene.bodies, row, scene.now) ? 1 : 0;
      }
      float& enemies = sides[side].intel[index].enemies;
      enemies = std::max(static_cast<float>(known), enemies - forgetting(scene.theatre, side));
    }
  }
}

}  // namespace sitrep
