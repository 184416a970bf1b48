#pragma once

#include <array>

#include "defs/content.hpp"
#include "defs/expect.hpp"
#include "defs/team.hpp"

namespace sitrep {

enum class GameType : std::uint8_t { domination };

/// The words for an enum's values, in their order.
constexpr auto names_of(GameType /*unused*/) { return std::to_array<std::string_view>({"domination"}); }

struct ModeDef {
  SITREP_RECORD();
  Origin origin;

  SITREP_FIELD(GameType, type, GameType::domination,
               "The game. In Domination the side that holds the most points gains its lead over the next each second.",
               .required = true);
  SITREP_FIELD(int, score_limit, 1000, "The score that wins.", .min = 1, .max = 2e9);
  SITREP_FIELD(Duration, time_limit, {600}, "When it is up, the highest score wins.", .min = 1, .max = 604'800);
  SITREP_FIELD(
      Duration, capture_time, {20},
      "How long one soldier needs to take a neutral point. Two need half, and a held point takes twice as long.",
      .min = 0.05, .max = 86'400);
  SITREP_FIELD(int, kill_score, 5, "What killing an enemy adds to a side's score.", .min = 0, .max = 1e6);
};

/// What holds for the bots of every team.
struct BotRulesDef {
  SITREP_RECORD();
  Origin origin;

  SITREP_FIELD(Duration, respawn, {10}, "The wait before a fallen bot comes back.", .min = 0, .max = 604'800);
  SITREP_FIELD(int, arrivals_per_tick, 2, "The most bots that appear in one tick. The teams take turns.", .min = 1,
               .max = limits::actors);
  SITREP_FIELD(int, squad_size, 6, "The soldiers in a squad.", .min = 1, .max = 64);
};

struct CapturePointDef {
  SITREP_RECORD();
  std::string name;
  Origin origin;

  SITREP_FIELD(Vec2, at, {}, "Its centre.", .unit = "m", .required = true);
  SITREP_FIELD(float, radius, 16, "Soldiers within this distance are on the point.", .unit = "m", .min = 0.5,
               .max = 256);
};

struct OrderDef {
  SITREP_RECORD();
  Origin origin;

  SITREP_FIELD(Vec2, move, {}, "Go to this place, or as near as can be reached, firing on the way.", .unit = "m",
               .required = true);
};

/// An actor that is there from the start. It belongs to no squad and does not come back.
struct UnitDef {
  SITREP_RECORD();
  Origin origin;

  SITREP_FIELD(Reference, type, {}, "Its class.", .required = true);
  SITREP_FIELD(Reference, team, {}, "Its team.", .required = true);
  SITREP_FIELD(Vec2, at, {}, "Where it starts.", .unit = "m", .required = true);
  SITREP_FIELD(int, script_id, 0, "A number that `expect` knows it by. Units may share one; 0 is none.", .min = 0,
               .max = 2e9);
  SITREP_FIELD(bool, hold_fire, false, "Whether it never shoots.");
  SITREP_FIELD(std::vector<OrderDef>, orders, {}, "What it does, in order. After the last it holds its ground.");
};

struct MissionDef {
  SITREP_RECORD();
  Origin origin;
  int side_count = 0;  ///< Set by loading, with each team's `side_index`.

  SITREP_FIELD(int, format, 1, "The version of this file format.", .min = 1, .max = 1, .required = true);
  SITREP_FIELD(std::string, name, {}, "Its title. By default, the file's name.");
  SITREP_FIELD(std::vector<Reference>, content, {}, "Content files, laid over the built-in content in order.");
  SITREP_FIELD(int, tick_rate, 20, "Steps of the simulation in a second.", .unit = "Hz", .min = 10, .max = 240);
  SITREP_FIELD(TerrainDef, terrain, {}, "The ground that it is fought on.", .required = true);
  SITREP_FIELD(std::optional<ModeDef>, mode, {}, "How it is scored and won. Without a mode only `--for` ends it.");
  SITREP_FIELD(bool, friendly_fire, false, "Whether shots hurt allies. If not, they pass through them.");
  SITREP_FIELD(BotRulesDef, bots, {}, "What holds for the bots of every team.");
  SITREP_FIELD(NamedList<TeamDef>, teams, {}, "The teams, by name.", .required = true);
  SITREP_FIELD(NamedList<CapturePointDef>, capture_points, {}, "The points that squads fight for, by name.");
  SITREP_FIELD(std::vector<UnitDef>, units, {}, "Actors that are there from the start.");
  SITREP_FIELD(ContentDef, library, {}, "Content of its own, and changes to the rest.", .inlined = true);
  SITREP_FIELD(std::vector<ExpectDef>, expect, {}, "What `sitrep test` checks.");
};

}  // namespace sitrep
