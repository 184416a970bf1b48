#pragma once

#include <optional>

#include "base/fields.hpp"
#include "base/maths.hpp"
#include "defs/bounds.hpp"
#include "defs/values.hpp"

// What `sitrep test` checks. Names in it are looked up when it runs, because `set` may change what there is.
namespace sitrep {

struct TeamFactsDef {
  SITREP_RECORD();
  Origin origin;

  SITREP_FIELD(std::optional<Bounds>, score, {}, "Its side's score.");
  SITREP_FIELD(std::optional<Bounds>, kills, {}, "The enemies that it killed.");
  SITREP_FIELD(std::optional<Bounds>, deaths, {}, "The actors that it lost.");
  SITREP_FIELD(std::optional<Bounds>, shots, {}, "The shots that it fired.");
  SITREP_FIELD(std::optional<Bounds>, alive, {}, "Its living actors.");
  SITREP_FIELD(std::optional<Bounds>, spawned, {}, "The actors that it has had in all.");
};

struct EventFactsDef {
  SITREP_RECORD();
  Origin origin;

  SITREP_FIELD(Reference, type, {}, "The type of event to count, as `--events` spells it.", .required = true);
  SITREP_FIELD(Reference, team, {}, "Only those of this team.");
  SITREP_FIELD(Reference, by_team, {}, "Only those that this team caused, such as the deaths that it dealt.");
  SITREP_FIELD(std::optional<int>, script_id, {}, "Only those whose actor has this `script_id`.", .min = 1, .max = 2e9);
  SITREP_FIELD(std::optional<int>, by_script_id, {}, "Only those caused by an actor with this `script_id`.", .min = 1,
               .max = 2e9);
  SITREP_FIELD(Reference, point, {}, "Only those about this capture point: its captures, or tasks that target it.");
  SITREP_FIELD(std::optional<TimeBounds>, during, {}, "Only those in this time.");
  SITREP_FIELD(std::optional<Bounds>, count, {}, "How many there are. By default, at least 1.");
};

struct ActorFactsDef {
  SITREP_RECORD();
  Origin origin;

  SITREP_FIELD(std::optional<int>, script_id, {}, "Chooses the living actors with this `script_id`.", .min = 1,
               .max = 2e9);
  SITREP_FIELD(Reference, team, {}, "Chooses those of this team.");
  SITREP_FIELD(Reference, type, {}, "Chooses those of this class.");
  SITREP_FIELD(std::optional<Duration>, when, {}, "The moment to look at them. By default, the end.", .min = 0,
               .max = 604'800);
  SITREP_FIELD(std::optional<TimeBounds>, always, {}, "In place of `when`: it holds at every tick of this time.");
  SITREP_FIELD(std::optional<TimeBounds>, sometime, {}, "In place of `when`: it holds at some tick of this time.");
  SITREP_FIELD(std::optional<Bounds>, alive, {}, "How many are chosen. `0` says that all are dead.");
  SITREP_FIELD(std::optional<Bounds>, health, {}, "A condition: its health.");
  SITREP_FIELD(Reference, doing, {}, "A condition: what it is doing, as `--trace` spells it.");
  SITREP_FIELD(std::optional<Vec2>, near, {}, "A condition: it is `within` a distance of this place.", .unit = "m");
  SITREP_FIELD(std::optional<float>, within, {}, "The distance for `near`. By default 2.", .unit = "m", .min = 0);
  SITREP_FIELD(std::optional<Bounds>, x, {}, "A condition: how far east it is.", .unit = "m");
  SITREP_FIELD(std::optional<Bounds>, y, {}, "A condition: how far north it is.", .unit = "m");
  SITREP_FIELD(std::optional<Bounds>, count, {},
               "How many of the chosen meet every condition. By default all of them, and at least one.");
};

/// One test: how to run the mission, and facts that must all hold.
struct ExpectDef {
  SITREP_RECORD();
  Origin origin;

  SITREP_FIELD(std::string, name, {}, "What the report calls it.");
  SITREP_FIELD(std::vector<Reference>, set, {}, "Changes to the mission, each `PATH=VALUE` as for `--set`.");
  SITREP_FIELD(std::optional<Duration>, for_, {},
               "How long to run. By default until the battle ends or, with no mode, until the last time that it names.",
               .min = 0, .max = 604'800);
  SITREP_FIELD(int, seed, 1, "The first seed.", .min = 0, .max = 1e9);
  SITREP_FIELD(int, seeds, 1, "How many seeds to run, counting up from `seed`.", .min = 1, .max = 1e6);
  SITREP_FIELD(std::optional<ShareBounds>, holds_in, {},
               "The share of the seeds in which its facts hold. By default, every one.");

  SITREP_FIELD(Reference, winner, {}, "The team whose side wins, or `none` for a draw or an unfinished battle.");
  SITREP_FIELD(Reference, reason, {}, "Why the run ends, as `--json` spells it.");
  SITREP_FIELD(std::optional<TimeBounds>, duration, {}, "How long the battle lasts.");
  SITREP_FIELD(Mapping<TeamFactsDef>, teams, {}, "Each team's counts at the end.");
  SITREP_FIELD(std::optional<EventFactsDef>, events, {}, "How often something happens.");
  SITREP_FIELD(std::optional<ActorFactsDef>, actors, {}, "How some actors stand at some time.");
  SITREP_FIELD(Mapping<ShareBounds>, wins, {}, "Each team's share of the battles that were won, over all the seeds.");
};

/// A file of tests for a mission that is kept elsewhere.
struct TestFileDef {
  SITREP_RECORD();
  Origin origin;

  SITREP_FIELD(int, format, 1, "The version of this file format.", .min = 1, .max = 1, .required = true);
  SITREP_FIELD(Reference, mission, {},
               "The mission to run. It may start with an environment variable, as in `$MAPS/river.yaml`; the tests are "
               "skipped where that is not set.",
               .required = true);
  SITREP_FIELD(std::vector<ExpectDef>, expect, {}, "What `sitrep test` checks, in place of the mission's own list.",
               .required = true);
};

}  // namespace sitrep
