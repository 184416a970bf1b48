#include "formats/mission/resolve.hpp"

#include <map>

#include "formats/mission/name_index.hpp"

namespace sitrep {

void resolve_references(ContentDef& content, Diagnostics& diagnostics) {
  const NameIndex weapons("weapon", content.weapons, diagnostics);
  for (UnitTypeDef& type : content.classes) weapons.resolve_if_named(type.weapon);
}

void resolve_references(MissionDef& mission, Diagnostics& diagnostics) {
  resolve_references(mission.library, diagnostics);
  const NameIndex classes("class", mission.library.classes, diagnostics);
  const NameIndex commanders("commander", mission.library.commanders, diagnostics);
  const NameIndex grounds("ground", mission.library.grounds, diagnostics);
  const NameIndex teams("team", mission.teams, diagnostics);

  for (auto& entry : mission.terrain.legend) grounds.resolve(entry.value);
  for (PatchDef& patch : mission.terrain.patches) grounds.resolve(patch.ground);
  for (TeamDef& team : mission.teams) {
    commanders.resolve(team.bots.commander);
    for (auto& share : team.bots.classes) classes.resolve(share.key);
  }
  for (UnitDef& unit : mission.units) {
    classes.resolve(unit.type);
    if (!mission.teams.empty()) teams.resolve(unit.team);
  }
}

void number_sides(MissionDef& mission) {
  std::map<int, int> indices;
  mission.side_count = 0;
  for (TeamDef& team : mission.teams) {
    team.side_index = team.side ? indices.emplace(*team.side, mission.side_count).first->second : mission.side_count;
    if (team.side_index == mission.side_count) ++mission.side_count;
  }
}

}  // namespace sitrep
