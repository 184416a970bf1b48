#include "battle/recording/recording_writer.hpp"

#include <fmt/core.h>

#include "battle/compression.hpp"
#include "battle/recording/rows.hpp"
#include "battle/recording/tables.hpp"
#include "battle/words.hpp"

namespace sitrep {

RecordingWriter::RecordingWriter(Database& database)
    : database_(database),
      events_(insertion(database, "events")),
      commands_(insertion(database, "commands")),
      decisions_(insertion(database, "decisions")) {}

void RecordingWriter::write_mission(const Battle& battle) {
  const MissionSource& source = battle.mission().source;
  for (const auto& [name, bytes] : source.files) insertion(database_, "files").run(name, Blob{compress(bytes)});
  for (const std::string& setting : source.settings) insertion(database_, "settings").run(battle.state().tick, setting);

  Statement names = insertion(database_, "names");
  const auto write_names = [&](std::string_view kind, const auto& defs) {
    for (int number = 0; const auto& def : defs) names.run(kind, number++, def.name);
  };
  const MissionDef& mission = battle.theatre().mission();
  write_names("team", mission.teams);
  write_names("unit_type", mission.library.classes);
  write_names("point", mission.capture_points);
}

void RecordingWriter::write_step(const Battle& battle, std::span<const Command> commands) {
  const BattleState& state = battle.state();
  for (int number = 0; const Command& command : commands) write_command(commands_, state.tick, number++, command);
  for (int number = 0; const Event& event : battle.events()) write_event(events_, number++, event);
  for (const Plan& plan : battle.plans())
    write_decision(decisions_, state.tick, state.squads[plan.squad], plan.decision);
}

void RecordingWriter::write_scores(const Battle& battle) {
  Statement scores = insertion(database_, "scores");
  for (int team = 0; team < std::ssize(battle.state().teams); ++team) {
    scores.run(battle.state().tick, team, score_of(battle, team));
  }
}

void RecordingWriter::write_hash(Tick tick, const StateColumns& columns) {
  insertion(database_, "hashes").run(tick, fmt::format("{:016x}", hash_of(columns)));
}

void RecordingWriter::write_save(Tick tick, const StateColumns& columns) {
  insertion(database_, "saves").run(tick, Blob{pack_state(columns)});
}

void RecordingWriter::write_tracks(const TrackBlock& block) {
  if (!block.empty())
    insertion(database_, "tracks").run(block.ticks().front(), block.ticks().back(), Blob{block.pack()});
}

void RecordingWriter::write_info(const Battle& battle, Tick first, bool is_closed) {
  const BattleState& state = battle.state();
  const MissionDef& mission = battle.theatre().mission();
  insertion(database_, "info")
      .run(first, state.tick, mission.tick_rate, mission.name, battle.mission().source.path, std::to_string(state.seed),
           is_closed, names_of(state.ending)[static_cast<std::size_t>(state.ending)], winner_of(battle));
}

}  // namespace sitrep
