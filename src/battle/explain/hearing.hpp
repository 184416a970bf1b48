#pragma once

#include <map>

#include "battle/recording/replay.hpp"

namespace sitrep {

/// Whom to listen to: an actor, or else the leader of a squad.
struct Witness {
  std::uint32_t actor = 0;
  int team = none;
  int squad_number = none;
};

/// What an actor said on one topic in one step.
struct Testimony {
  Tick tick = 0;
  std::vector<Remark> remarks;
};

/// A moment of a battle, with the latest of all that one actor and its commander had decided by then. For one that had
/// only just appeared, it has the first that came afterwards.
struct Hearing {
  std::shared_ptr<const LoadedMission> mission;
  BattleState state;
  int row = none;  ///< `none` if the re-run has no such actor, or the squad has no leader.
  int squad = none;
  std::map<std::string_view, PastDecision> decisions;  ///< By `what`.
  std::map<Topic, Testimony> testimony;
  std::map<std::uint32_t, int> fallen;  ///< The types of those who died lately, by id.
  Verdict verdict;

  [[nodiscard]] const Theatre& theatre() const { return mission->theatre; }
  [[nodiscard]] const Bodies& bodies() const { return state.actors.bodies; }
};

/// The other decisions are the commander's.
constexpr bool is_actors_own(std::string_view what) { return what == "tactic" || what == "target"; }

Hearing hear(RecordingFile& file, const Witness& witness, Tick tick, Host host);

}  // namespace sitrep
