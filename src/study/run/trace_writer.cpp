#include "study/run/trace_writer.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <cmath>

#include "battle/words.hpp"
#include "formats/text/escape.hpp"

namespace sitrep {
namespace {

/// Adds a cell of metres to the centimetre, in whole numbers because they format faster.
void append_metres(fmt::memory_buffer& line, float metres) {
  constexpr int centimetres_per_metre = 100;
  const long centimetres = std::lround(static_cast<double>(metres) * centimetres_per_metre);
  const auto [whole, rest] = std::ldiv(std::labs(centimetres), centimetres_per_metre);
  fmt::format_to(fmt::appender(line), FMT_COMPILE(",{}{}.{:02}"), centimetres < 0 ? "-" : "", whole, rest);
}

std::vector<std::pair<std::uint32_t, int>> rows_by_id(const Actors& actors) {
  std::vector<std::pair<std::uint32_t, int>> rows(actors.count());
  for (int row = 0; row < actors.count(); ++row) rows[row] = {actors.bodies.id[row].serial, row};
  std::ranges::sort(rows);
  return rows;
}

}  // namespace

TraceWriter::TraceWriter(const MissionDef& mission, Tick first, Sink sink) : first_(first), sink_(std::move(sink)) {
  for (const TeamDef& team : mission.teams) teams_.push_back(csv_cell(team.name));
  for (const UnitTypeDef& type : mission.library.classes) types_.push_back(csv_cell(type.name));
  sink_("t,id,team,type,x,y,z,health,doing,on\n");
}

bool TraceWriter::is_due(const Battle& battle) const {
  const Tick tick = battle.state().tick;
  return tick >= first_ && tick % battle.theatre().mission().tick_rate == 0;
}

void TraceWriter::observe(const Battle& battle) {
  constexpr auto doings = names_of(Doing{});
  const BattleState& state = battle.state();
  const Bodies& bodies = state.actors.bodies;
  const int second = state.tick / battle.theatre().mission().tick_rate;
  fmt::memory_buffer line;
  for (const auto& [id, row] : rows_by_id(state.actors)) {
    line.clear();
    fmt::format_to(fmt::appender(line), FMT_COMPILE("{},{},{},{}"), second, id, teams_[bodies.team[row]],
                   types_[bodies.type[row]]);
    for (const float metres : {bodies.x[row], bodies.y[row], bodies.z[row]}) append_metres(line, metres);
    fmt::format_to(fmt::appender(line), FMT_COMPILE(",{},{},ground\n"), bodies.health[row],
                   doings[static_cast<std::size_t>(doing_of(state, row))]);
    sink_({line.data(), line.size()});
  }
}

}  // namespace sitrep
