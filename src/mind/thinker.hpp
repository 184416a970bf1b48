#pragma once

#include "mind/gunnery.hpp"
#include "mind/walking.hpp"

namespace sitrep {

/// What a run of minds has to tell the rest of the battle after one tick.
struct Thoughts {
  std::vector<Trigger> triggers;
  std::vector<Notice> notices;
  std::vector<int> route_claims;  ///< Rows.
};

/// Runs minds. It keeps only working memory, so each thread has one.
class Thinker {
 public:
  /// Each of `rows` whose time has come looks round, fires, and decides where to go. All of them are left with an
  /// intent that takes no account of other bodies yet.
  void think(const Scene& scene, Minds& minds, Range rows, Thoughts& thoughts);

 private:
  void decide(const Scene& scene, Minds& minds, int row, Thoughts& thoughts);
  void follow_order(const Scene& scene, Minds& minds, int row, Thoughts& thoughts);

  Column<std::int32_t> due_;
  Lookout lookout_;
  Gunner gunner_;
  RouteFollower follower_;
};

}  // namespace sitrep
