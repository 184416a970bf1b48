#pragma once

#include <optional>
#include <unordered_set>

#include "state/battle_state.hpp"
#include "state/events.hpp"
#include "state/theatre.hpp"
#include "world/landmarks.hpp"
#include "world/neighbour_index.hpp"

namespace sitrep {

/// Brings bots into the battle. It keeps only working memory.
class Spawner {
 public:
  /// `by_side` and `neighbours` have the bodies as they stood at the start of the tick.
  Spawner(const Theatre& theatre, const Landmarks& landmarks, const PlaceGrid& by_side,
          const NeighbourIndex& neighbours)
      : theatre_(theatre), landmarks_(landmarks), by_side_(by_side), neighbours_(neighbours) {}

  /// Appends a row for each bot that is due and finds free ground, up to the mission's limit for a tick. The teams take
  /// turns.
  void bring_arrivals(BattleState& state, Events& events);

 private:
  [[nodiscard]] bool bring(BattleState& state, const Arrival& arrival, Events& events);
  [[nodiscard]] const SpawnDef& pick_spawn(const BattleState& state, const Arrival& arrival);
  [[nodiscard]] std::optional<Vec2> claim_ground(const BattleState& state, const Arrival& arrival,
                                                 const SpawnDef& spawn);

  const Theatre& theatre_;
  const Landmarks& landmarks_;
  const PlaceGrid& by_side_;
  const NeighbourIndex& neighbours_;
  /// Bots appear on a lattice. These are the points taken this tick, which `by_side_` does not know of yet.
  std::unordered_set<std::uint64_t> taken_;
  Nearby scratch_;
};

}  // namespace sitrep
