#include "server/documents/battle_documents.hpp"

#include "server/documents/json.hpp"

namespace sitrep::server {
namespace {

Json mode_json(const std::optional<ModeDef>& mode) {
  if (!mode) return nullptr;
  return {{"type", word_for(mode->type)}, {"score_limit", mode->score_limit}, {"time_limit", mode->time_limit.seconds}};
}

Json ground_json(const GroundDef& ground) {
  return {{"name", ground.name}, {"walkable", ground.walkable}, {"opaque", ground.opaque}, {"speed", ground.speed}};
}

Json sides_json(const MissionDef& mission) {
  Json sides = Json::array();
  for (int team = 0; team < std::ssize(mission.teams); ++team) sides[mission.teams[team].side_index]["teams"] += team;
  return sides;
}

Json team_json(const TeamDef& team) {
  return {
      {"name", team.name}, {"side", team.side_index}, {"bots", team.bots.count}, {"spawns", circles_json(team.spawns)}};
}

Json weapon_json(const WeaponDef& weapon) {
  return {{"name", weapon.name}, {"range", weapon.range}, {"shot_speed", weapon.shot_speed}};
}

Json types_json(const ContentDef& content) {
  return array_of(content.classes, [&](const UnitTypeDef& type) {
    return Json{{"name", type.name},
                {"radius", type.radius},
                {"height", type.height},
                {"health", type.health},
                {"speed", type.speed},
                {"sight", type.sight},
                {"weapon", type.weapon.index == none ? Json() : weapon_json(content.weapons[type.weapon.index])}};
  });
}

Json point_json(const CapturePointDef& point) {
  return {{"name", point.name}, {"at", json_of(point.at)}, {"radius", point.radius}};
}

Json mark_json(const Event& event) {
  return {{"tick", event.tick},
          {"type", word_for(event.type)},
          {"team", index_or_null(event.team)},
          {"point", index_or_null(event.point)}};
}

Json death_json(const Event& event) {
  return {{"tick", event.tick},
          {"actor", event.actor.serial},
          {"team", index_or_null(event.team)},
          {"type", index_or_null(event.unit_type)},
          {"at", json_of(event.place)},
          {"by", event.by ? Json(event.by.serial) : Json()},
          {"by_team", index_or_null(event.by_team)}};
}

/// Evenly spread, with the first and the last among them.
Json scores_json(const std::vector<ScoreSample>& samples) {
  constexpr std::size_t most_samples = 200;
  const std::size_t count = std::min(samples.size(), most_samples);
  Json scores = Json::array();
  for (std::size_t i = 0; i < count; ++i) {
    const ScoreSample& sample = samples[i == 0 ? 0 : i * (samples.size() - 1) / (count - 1)];
    scores.push_back({{"tick", sample.tick}, {"teams", sample.by_team}});
  }
  return scores;
}

}  // namespace

std::string description_json(const OpenBattle& battle) {
  const RecordingInfo info = value_of(battle.read()->info());
  const MissionDef& mission = battle.mission().theatre.mission();
  const GroundMap& map = battle.mission().theatre.terrain().map();
  return text_of({{"id", battle.id()},
                  {"name", mission.name},
                  {"seed", std::to_string(info.seed)},
                  {"tick_rate", mission.tick_rate},
                  {"settings", battle.mission().source.settings},
                  {"first_tick", info.first},
                  {"branched_at", index_or_null(info.branched_at.value_or(none))},
                  {"parent", text_or_null(battle.parent())},
                  {"mode", mode_json(mission.mode)},
                  {"terrain", {{"width", map.width}, {"height", map.height}, {"cell", map.cell}}},
                  {"grounds", array_of(mission.library.grounds, ground_json)},
                  {"sides", sides_json(mission)},
                  {"teams", array_of(mission.teams, team_json)},
                  {"types", types_json(mission.library)},
                  {"points", array_of(mission.capture_points, point_json)}});
}

std::string timeline_json(Recording& recording, Tick from) {
  constexpr std::array marked{EventType::capture, EventType::neutralise, EventType::end};
  const Tick last = value_of(recording.info()).last;
  return text_of({{"last_tick", last},
                  {"marks", array_of(value_of(recording.events(from, last, marked, limits::events)), mark_json)},
                  {"scores", scores_json(value_of(recording.scores(from)))}});
}

std::string deaths_json(Recording& recording, Tick from, Tick to, int most) {
  constexpr std::array deaths{EventType::death};
  return text_of({{"last_tick", value_of(recording.info()).last},
                  {"deaths", array_of(value_of(recording.events(from, to, deaths, most)), death_json)}});
}

std::string routes_json(const Battle& battle) {
  const BattleState& state = battle.state();
  const Bodies& bodies = state.actors.bodies;
  Json routes = Json::array();
  for (int row = 0; row < state.actors.count(); ++row) {
    const Travel& travel = state.actors.minds.travel[row];
    const bool follows = bodies.squad[row] != none && state.squads[bodies.squad[row]].leader != bodies.id[row];
    if (follows || travel.stage != Stage::on_route) continue;
    Json route = Json::array({json_of(bodies.place(row))});
    for (int corner = travel.corner; corner < std::ssize(travel.route); ++corner)
      route += json_of(travel.route[corner]);
    routes.push_back({{"actor", bodies.id[row].serial}, {"team", bodies.team[row]}, {"route", std::move(route)}});
  }
  return text_of({{"tick", state.tick}, {"routes", std::move(routes)}});
}

}  // namespace sitrep::server
