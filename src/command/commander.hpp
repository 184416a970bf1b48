#pragma once

#include "mind/scene.hpp"
#include "state/events.hpp"
#include "world/landmarks.hpp"

namespace sitrep {

/// How often a squad's task is reviewed, in seconds.
inline constexpr double review_period = 2;

/// Plans for the squads of every side. It keeps only working memory.
class Commander {
 public:
  explicit Commander(const Landmarks& landmarks) : landmarks_(landmarks) {}

  /// Gives each squad whose turn has come the capture point that is worth most to it. Squads take their turns on
  /// different ticks, so each sees where the others have been sent.
  void review_squads(const Scene& scene, BattleState& state, Events& events);

 private:
  void list_points(const Scene& scene, const BattleState& state, const Squad& squad);
  [[nodiscard]] int choose_task(const Scene& scene, const BattleState& state, int squad);

  const Landmarks& landmarks_;
  Column<std::int32_t> due_;
  Nearby scratch_;
  std::vector<int> shortlist_;
  std::vector<Trip> trips_;
  std::vector<float> lengths_;
};

}  // namespace sitrep
