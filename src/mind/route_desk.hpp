#pragma once

#include "base/parallel.hpp"
#include "mind/scene.hpp"

namespace sitrep {

/// Grants a tick's claims for routes: `take` them, `choose`, run each job's `search` on any thread, then `deliver`. A
/// follower shares its leader's route. Searches are rationed, and whoever goes without claims again.
class RouteDesk {
 public:
  void take(const Scene& scene, const Minds& minds, std::span<const int> claims);

  /// Picks the claims to serve, and returns the number of jobs.
  int choose(const Scene& scene, const Minds& minds);

  void search(const Scene& scene, int job, Router::Scratch& scratch);

  void deliver(const Scene& scene, Minds& minds);

 private:
  [[nodiscard]] Chunks jobs() const;

  std::vector<std::uint64_t> searchers_;  ///< A lot above a row.
  std::vector<int> followers_;
  std::vector<Trip> trips_;
  std::vector<std::vector<Vec2>> routes_;
};

}  // namespace sitrep
