#include "formats/mission/prune.hpp"

#include <algorithm>

namespace sitrep {
namespace {

bool is_unresolved(const Reference& reference) { return reference.index < 0; }

/// A coordinate that could not be read keeps its default.
bool may_be_unread(Vec2 place) { return place.x == 0 || place.y == 0; }

void prune_team(TeamDef& team) {
  std::erase_if(team.spawns, [](const SpawnDef& spawn) { return may_be_unread(spawn.at); });
  std::erase_if(team.bots.classes, [](const auto& share) { return is_unresolved(share.key) || share.value == 0; });
  if (team.spawns.empty()) team.bots.count = 0;
  if (is_unresolved(team.bots.commander)) team.bots.commander.index = 0;
}

}  // namespace

bool prune_faulty_parts(MissionDef& mission) {
  for (TeamDef& team : mission.teams) prune_team(team);
  std::erase_if(mission.capture_points, [](const CapturePointDef& point) { return may_be_unread(point.at); });
  std::erase_if(mission.units, [](const UnitDef& unit) {
    return is_unresolved(unit.type) || is_unresolved(unit.team) || may_be_unread(unit.at);
  });
  for (UnitDef& unit : mission.units) {
    std::erase_if(unit.orders, [](const OrderDef& order) { return may_be_unread(order.move); });
  }
  return std::ranges::none_of(mission.terrain.patches, is_unresolved, &PatchDef::ground) &&
         std::ranges::none_of(mission.terrain.legend, is_unresolved, &Keyed<Reference>::value);
}

}  // namespace sitrep
