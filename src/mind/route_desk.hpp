#pragma once

#include "mind/scene.hpp"

namespace sitrep {

/// Grants a tick's claims for routes: `take` them, `choose`, `search` for them all on any threads, then `deliver`. A
/// follower shares its leader's route. Searches are rationed, and whoever goes without claims again.
class RouteDesk {
 public:
  void take(const Scene& scene, const Minds& minds, std::span<const int> claims);

  /// Picks the claims to serve, and returns how many searches they need.
  std::size_t choose(const Scene& scene, const Minds& minds);

  void search(const Scene& scene, Range searches, Router::Scratch& scratch);

  void deliver(const Scene& scene, Minds& minds);

 private:
  std::vector<std::uint64_t> searchers_;  ///< A lot above a row.
  std::vector<int> followers_;
  std::vector<Trip> trips_;
  std::vector<std::vector<Vec2>> routes_;
};

}  // namespace sitrep
