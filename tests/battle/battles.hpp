#pragma once

#include <cstdlib>
#include <stdexcept>

#include "battle/battle.hpp"

// Missions and small steps that the tests of whole battles share.
namespace sitrep::battles {

/// Two teams in a walled town. `bots` is for each team.
inline std::string town(int bots) {
  const std::string force = "bots: { count: " + std::to_string(bots) + " } }\n";
  return R"(format: 1
terrain:
  flat: [260, 200]
  patches:
    - { ground: wall, from: [80, 30], to: [100, 90] }
    - { ground: wall, from: [160, 110], to: [180, 170] }
    - { ground: wall, from: [120, 120], to: [135, 150] }
    - { ground: wall, from: [125, 50], to: [140, 80] }
    - { ground: mud, from: [100, 160], to: [150, 190] }
    - { ground: water, from: [170, 20], to: [200, 50] }
mode: { type: domination, score_limit: 1000000 }
bots: { respawn: 2s, arrivals_per_tick: 100 }
capture_points: { A: { at: [130, 100] }, B: { at: [110, 175] }, C: { at: [150, 25] } }
teams:
  red: { spawns: [{ at: [85, 120], radius: 25 }, { at: [60, 50], radius: 25 }], )" +
         force + "  blue: { spawns: [{ at: [175, 80], radius: 25 }, { at: [200, 150], radius: 25 }], " + force;
}

inline std::string text_of(const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics.all()) text += to_string(diagnostic) + "\n";
  return text;
}

inline std::shared_ptr<const LoadedMission> opened(MissionSource source) {
  Diagnostics diagnostics;
  auto mission = open_mission(std::move(source), diagnostics);
  if (!mission) throw std::runtime_error(text_of(diagnostics));
  return mission;
}

inline MissionSource source_of(std::string text, std::vector<std::string> settings = {}) {
  return {.path = "test.yaml", .settings = std::move(settings), .files = {{"test.yaml", std::move(text)}}};
}

inline std::shared_ptr<const LoadedMission> mission_of(std::string text, std::vector<std::string> settings = {}) {
  return opened(source_of(std::move(text), std::move(settings)));
}

/// Null where SITREP_SHARED is not set.
inline std::shared_ptr<const LoadedMission> shared_mission(const std::string& name) {
  const char* folder = std::getenv("SITREP_SHARED");
  return folder == nullptr ? nullptr : opened({.path = std::string(folder) + "/missions/" + name});
}

inline void run_for(Battle& battle, double seconds) {
  for (Tick tick = battle.theatre().ticks(seconds); tick > 0; --tick) battle.step();
}

inline std::int64_t total(const Battle& battle, std::int64_t TeamState::* count) {
  std::int64_t sum = 0;
  for (const TeamState& team : battle.state().teams) sum += team.*count;
  return sum;
}

}  // namespace sitrep::battles
