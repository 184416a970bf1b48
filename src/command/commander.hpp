#pragma once

#include "base/parallel.hpp"
#include "command/shortlist.hpp"
#include "state/events.hpp"

namespace sitrep {

/// Plans for the squads of every side, each every two seconds on a beat of its own. In a tick: `call_squads`, run each
/// job's `list_points` on any thread, then `give_tasks`. It keeps only working memory.
class Commander {
 public:
  explicit Commander(const Landmarks& landmarks) : landmarks_(landmarks) {}

  /// Finds the squads whose turn has come, and returns the number of jobs.
  int call_squads(const Scene& scene, BattleState& state);

  void list_points(const Scene& scene, const BattleState& state, int job, PointLister& lister);

  /// Sends each squad to the point that is worth most to it, given where those before it were sent.
  void give_tasks(const Scene& scene, BattleState& state, Events& events);

 private:
  struct Review {
    int squad = none;
    float pace = 0;
    std::vector<Destination> shortlist;
  };

  const Landmarks& landmarks_;
  Column<std::int32_t> due_;
  Chunks jobs_;
  std::vector<Review> reviews_;  ///< The first `jobs_.total` are this tick's.
};

}  // namespace sitrep
