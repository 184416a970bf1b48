#include "study/run/summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/simd.hpp"
#include "battle/words.hpp"
#include "formats/text/escape.hpp"
#include "formats/text/numbers.hpp"
#include "formats/text/wording.hpp"

namespace sitrep {
namespace {

constexpr double milliseconds = std::milli::den;
constexpr double nanoseconds = std::nano::den;

constexpr auto count_names = std::to_array<std::string_view>({"score", "kills", "deaths", "shots", "alive", "spawned"});

std::array<std::int64_t, count_names.size()> counts_of(const Battle& battle, int team) {
  const TeamState& state = battle.state().teams[team];
  return {score_of(battle, team), state.kills, state.deaths, state.shots, state.alive(), state.spawned};
}

/// The names of the points that a side holds, or just their number if there are many.
std::string holdings_of(const Battle& battle, int side) {
  constexpr std::size_t most_named = 8;
  const auto& points = battle.theatre().mission().capture_points;
  std::vector<std::string_view> held;
  for (std::size_t point = 0; point < points.size(); ++point) {
    if (battle.state().points[point].owner == side) held.emplace_back(points[point].name);
  }
  if (held.size() > most_named) return fmt::format("{} of {}", held.size(), points.size());
  return held.empty() ? "none" : fmt::format("{}", fmt::join(held, ", "));
}

std::string team_table(const Battle& battle) {
  const MissionDef& mission = battle.theatre().mission();
  const bool has_points = !mission.capture_points.empty();
  constexpr std::string_view heading = "team";
  std::size_t width = heading.size();
  for (const TeamDef& team : mission.teams) width = std::max(width, team.name.size());

  std::string table =
      fmt::format("  {:{}} {:>9}{}\n", heading, width, fmt::join(count_names, " "), has_points ? "   points" : "");
  for (int team = 0; team < std::ssize(mission.teams); ++team) {
    table += fmt::format("  {:{}}", mission.teams[team].name, width);
    for (const std::int64_t count : counts_of(battle, team)) table += fmt::format(" {:>9}", with_commas(count));
    if (has_points) table += "   " + holdings_of(battle, battle.theatre().side_of(team));
    table += '\n';
  }
  return table;
}

std::string cost_text(const RunReport& run) {
  const Cost& cost = run.cost;
  std::string text = fmt::format("Loaded in {:.2f} s. {} took {:.2f} s on {}", run.load_seconds,
                                 counted(cost.ticks, "tick"), cost.wall_seconds, counted(run.threads, "thread"));
  if (cost.actor_ticks > 0) {
    text += fmt::format(": {:.0f} ns of CPU per actor-tick",
                        nanoseconds * cost.cpu_seconds / static_cast<double>(cost.actor_ticks));
  }
  return fmt::format("{} (SIMD {}).\n", text, simd_name());
}

std::string teams_json(const Battle& battle) {
  const MissionDef& mission = battle.theatre().mission();
  std::vector<std::string> teams;
  for (int team = 0; team < std::ssize(mission.teams); ++team) {
    std::vector<std::string> counts;
    for (const std::int64_t count : counts_of(battle, team)) {
      counts.push_back(fmt::format(R"("{}": {})", count_names[counts.size()], count));
    }
    teams.push_back(fmt::format("{}: {{{}}}", json_string(mission.teams[team].name), fmt::join(counts, ", ")));
  }
  return fmt::format("{{{}}}", fmt::join(teams, ", "));
}

std::string cost_json(const RunReport& run) {
  const Cost& cost = run.cost;
  return fmt::format(R"({{"actor_ticks": {}, "cpu_seconds": {:.6f}, "wall_seconds": {:.6f}, "load_seconds": {:.6f}, )"
                     R"("tick_ms": {{"mean": {:.6f}, "p99": {:.6f}, "max": {:.6f}}}, "threads": {}, "simd": "{}"}})",
                     cost.actor_ticks, cost.cpu_seconds, cost.wall_seconds, run.load_seconds,
                     milliseconds * cost.mean_tick_seconds(), milliseconds * cost.p99_tick_seconds,
                     milliseconds * cost.longest_tick_seconds, run.threads, simd_name());
}

std::string_view reason_of(const Battle& battle) {
  return names_of(Ending{})[static_cast<std::size_t>(battle.state().ending)];
}

}  // namespace

std::string describe_result(const Battle& battle) {
  const std::string time = format_time(battle.seconds());
  if (!battle.is_over()) return fmt::format("unfinished after {}", time);
  const auto winner = winner_of(battle);
  return fmt::format("{} on {} after {}", winner ? fmt::format("{} wins", *winner) : "a draw", reason_of(battle), time);
}

std::string summary_text(const Battle& battle, const RunReport& run) {
  return fmt::format("{}: {}{}\n\n{}\nSeed {}, hash {:016x}.\n{}", battle.theatre().mission().name,
                     describe_result(battle), run.was_interrupted ? " (interrupted)" : "", team_table(battle),
                     battle.state().seed, battle.hash(), cost_text(run));
}

std::string summary_json(const Battle& battle, const RunReport& run) {
  const auto winner = winner_of(battle);
  return fmt::format(R"({{"seed": {}, "ticks": {}, "seconds": {:#}, "winner": {}, "reason": "{}", "interrupted": {}, )"
                     R"("hash": "{:016x}", "teams": {}, "cost": {}}})"
                     "\n",
                     battle.state().seed, battle.state().tick, battle.seconds(), winner ? json_string(*winner) : "null",
                     reason_of(battle), run.was_interrupted, battle.hash(), teams_json(battle), cost_json(run));
}

}  // namespace sitrep
