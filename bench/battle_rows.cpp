#include "battle_rows.hpp"

#include <fmt/core.h>

#include "arrivals.hpp"
#include "formats/mission/load.hpp"
#include "stopwatch.hpp"

namespace sitrep::bench {
namespace {

constexpr double megabyte = 1e6;
constexpr double minute = 60;
constexpr double percent = 100;

Mission load_crossing(const Settings& settings) {
  Diagnostics diagnostics;
  return loaded(load_mission({settings.mission("crossing-10k")}, diagnostics), diagnostics);
}

std::vector<Walk> walks_in(const MissionDef& mission) {
  std::vector<Walk> walks;
  walks.reserve(mission.units.size());
  for (const UnitDef& unit : mission.units)
    walks.push_back({unit.at, unit.orders.empty() ? unit.at : unit.orders.back().move});
  return walks;
}

}  // namespace

void BattleRows::boston_100k() {
  Table::heading("boston-100k: 20 s on one thread");
  const RunFigures run = measure("boston-100k", "20s", 1);
  check_near_reference(run);
  table_->at_most("peak memory", run.peak_bytes / megabyte, 200, " MB");
  table_->at_most("loading", run.load_seconds, 2, " s");
}

void BattleRows::boston_10k() {
  Table::heading("boston-10k: 60 s on one thread");
  const RunFigures& run = reference();
  check_below_yardstick(run, 25);
  table_->at_most(
      "p99 tick over the mean", run.p99_tick_seconds / run.mean_tick_seconds, 2, "×",
      fmt::format("{:.2f} ms against {:.2f} ms", run.p99_tick_seconds / milli, run.mean_tick_seconds / milli));
  table_->at_most("loading", run.load_seconds, 1, " s");
  table_->at_least("deaths", run.deaths, 6000, "");
  table_->at_least("shots per actor-minute", run.shots / (run.actor_seconds / minute), 12, "");
}

void BattleRows::two_threads() {
  Table::heading("two-threads: boston-10k for 60 s");
  const double one = reference().wall_seconds;
  const double two = measure("boston-10k", "60s", 2).wall_seconds;
  table_->at_least("faster than on one thread", one / two, 1.5, "×",
                   fmt::format("{:.2f} s against {:.2f} s", two, one));
}

void BattleRows::crossing() {
  constexpr float goal_reach = 3;
  Table::heading("crossing-10k: 120 s on one thread");
  check_below_yardstick(measure("crossing-10k", "120s", 1), 40);
  const double share =
      share_arrived(settings_->mission("crossing-10k"), "120s", walks_in(load_crossing(*settings_).def), goal_reach);
  table_->at_least(fmt::format("within {} m of their goals", goal_reach), percent * share, 97, "%");
}

void BattleRows::berlin_40() {
  Table::heading("berlin-40: 10 minutes on one thread");
  check_near_reference(measure("berlin-40", "10m", 1));
}

RunFigures BattleRows::measure(const std::string& mission, const std::string& duration, int threads) const {
  const auto run = [&] {
    return run_battle({settings_->mission(mission), "--for", duration, "--threads", std::to_string(threads)});
  };
  return median_of(settings_->runs, run, threads == 1 ? &RunFigures::cpu_seconds : &RunFigures::wall_seconds);
}

const RunFigures& BattleRows::reference() {
  if (!reference_) reference_ = measure("boston-10k", "60s", 1);
  return *reference_;
}

double BattleRows::yardstick() {
  if (!yardstick_) {
    Mission mission = load_crossing(*settings_);
    yardstick_ =
        time_detour_crowd(Terrain(std::move(mission.ground), mission.def.library.grounds), walks_in(mission.def));
  }
  return *yardstick_;
}

void BattleRows::check_below_yardstick(const RunFigures& run, double target) {
  table_->at_least("actor-tick below DetourCrowd's", yardstick() / run.per_actor_tick(), target, "×",
                   fmt::format("{:.0f} ns against {:.0f} ns", run.per_actor_tick() / nano, yardstick() / nano));
}

void BattleRows::check_near_reference(const RunFigures& run) {
  const double base = reference().per_actor_tick();
  table_->at_most("actor-tick over boston-10k's", run.per_actor_tick() / base, 1.5, "×",
                  fmt::format("{:.0f} ns against {:.0f} ns", run.per_actor_tick() / nano, base / nano));
}

}  // namespace sitrep::bench
