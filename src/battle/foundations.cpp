#include "battle/foundations.hpp"

#include <algorithm>
#include <tuple>

#include "state/theatre.hpp"

namespace sitrep {
namespace {

template <class List, class Key>
bool same(const List& before, const List& after, const Key& key) {
  return std::ranges::equal(before, after, {}, key, key);
}

bool same_terrain(const Mission& before, const Mission& after) {
  const auto shape = [](const GroundMap& map) { return std::tie(map.width, map.height, map.cell, map.cells); };
  const std::vector<GroundDef>& grounds = after.def.library.grounds;
  return shape(before.ground) == shape(after.ground) && grounds.size() >= before.def.library.grounds.size() &&
         std::ranges::equal(before.def.library.grounds, std::span(grounds).first(before.def.library.grounds.size()), {},
                            &GroundDef::walkable, &GroundDef::walkable);
}

bool same_units(const MissionDef& before, const MissionDef& after) {
  return std::ranges::equal(before.units, after.units, [](const UnitDef& a, const UnitDef& b) {
    const auto facts = [](const UnitDef& unit) {
      return std::tie(unit.type.index, unit.team.index, unit.at, unit.script_id, unit.hold_fire);
    };
    return facts(a) == facts(b) && same(a.orders, b.orders, &OrderDef::move);
  });
}

bool same_forces(const MissionDef& before, const MissionDef& after) {
  return before.bots.squad_size == after.bots.squad_size &&
         std::ranges::equal(before.teams, after.teams, [&](const TeamDef& a, const TeamDef& b) {
           return a.bots.count == b.bots.count && class_weights(before, a) == class_weights(after, b);
         });
}

}  // namespace

std::optional<std::string_view> changed_foundation(const Mission& before, const Mission& after) {
  const MissionDef& old = before.def;
  const MissionDef& now = after.def;
  if (old.tick_rate != now.tick_rate) return "the tick rate";
  if (!same_terrain(before, after)) return "the terrain";
  if (!same(old.teams, now.teams, [](const TeamDef& team) { return std::tie(team.name, team.side_index); })) {
    return "the teams or their sides";
  }
  if (!same(old.capture_points, now.capture_points,
            [](const CapturePointDef& point) { return std::tie(point.name, point.at, point.radius); })) {
    return "the capture points";
  }
  if (!same(old.library.classes, now.library.classes,
            [](const UnitTypeDef& type) { return std::tie(type.name, type.radius); })) {
    return "the list of classes, or the radius of one";
  }
  if (!same_units(old, now)) return "the placed units";
  if (!same_forces(old, now)) return "the number of bots, their classes or their squads";
  return std::nullopt;
}

}  // namespace sitrep
