#include "formats/mission/validate.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/text/wording.hpp"

namespace sitrep {
namespace {

template <class Def>
void check_names(const NamedList<Def>& defs, std::string_view plural, int limit, Diagnostics& diagnostics) {
  if (std::ssize(defs) > limit) {
    diagnostics.error(defs[limit].origin, fmt::format("there are {} {}, above the limit of {}",
                                                      with_commas(std::ssize(defs)), plural, with_commas(limit)));
  }
  const auto nameless = std::ranges::find(defs, "", &Def::name);
  if (nameless != defs.end()) diagnostics.error(nameless->origin, fmt::format("{} need names; give it one", plural));
}

void check_terrain(const TerrainDef& terrain, Diagnostics& diagnostics) {
  const bool has_grid = !terrain.grid.name.empty();
  if (has_grid && terrain.flat) {
    diagnostics.error(terrain.origin, R"(the terrain has both "grid" and "flat"; remove one)");
  } else if (!has_grid && !terrain.flat && terrain.origin.file) {
    diagnostics.error(terrain.origin, "the terrain has no ground; give it grid: FILE.map or flat: [width, depth]");
  }
  for (const auto& entry : terrain.legend) {
    if (terrain.flat) {
      diagnostics.error(entry.key.origin, R"(a flat field has no characters for "legend" to name; use "patches")");
      return;
    }
    if (entry.key.name.size() != 1) {
      diagnostics.error(entry.key.origin,
                        fmt::format("a legend's key is one ASCII character, not {}", in_quotes(entry.key.name)));
    }
  }
}

void check_force(const TeamDef& team, Diagnostics& diagnostics) {
  const ForceDef& force = team.bots;
  if (force.count > 0 && team.spawns.empty()) {
    diagnostics.error(
        team.origin,
        fmt::format("team {} has bots but nowhere to put them; add spawns: [{{ at: [x, y] }}]", in_quotes(team.name)));
  }
  if (!force.classes.empty() &&
      std::ranges::none_of(force.classes, [](const auto& share) { return share.value > 0; })) {
    diagnostics.error(force.classes.front().key.origin,
                      fmt::format("no class of team {} has a share above 0; raise one", in_quotes(team.name)));
  }
}

void check_actor_count(const MissionDef& mission, Diagnostics& diagnostics) {
  std::int64_t actors = std::ssize(mission.units);
  for (const TeamDef& team : mission.teams) actors += team.bots.count;
  if (actors <= limits::actors) return;
  diagnostics.error(mission.origin, fmt::format("the bots and units come to {} actors, above the limit of {}",
                                                with_commas(actors), with_commas(limits::actors)));
}

}  // namespace

void validate(const ContentDef& content, Diagnostics& diagnostics) {
  check_names(content.weapons, "weapons", limits::unit_types, diagnostics);
  check_names(content.classes, "classes", limits::unit_types, diagnostics);
  check_names(content.grounds, "grounds", limits::grounds, diagnostics);
}

void validate(const MissionDef& mission, Diagnostics& diagnostics) {
  // A misspelt or mistyped `teams` leaves it empty too, and has been reported.
  if (mission.teams.empty() && diagnostics.error_count() == 0) {
    diagnostics.error(mission.origin, "the mission has no teams; add one, as in teams: { red: {} }");
  }
  validate(mission.library, diagnostics);
  check_names(mission.teams, "teams", limits::teams, diagnostics);
  check_names(mission.capture_points, "capture points", limits::capture_points, diagnostics);
  check_terrain(mission.terrain, diagnostics);
  for (const TeamDef& team : mission.teams) check_force(team, diagnostics);
  check_actor_count(mission, diagnostics);
}

}  // namespace sitrep
