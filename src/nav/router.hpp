#pragma once

#include <memory>
#include <vector>

#include "nav/route/search.hpp"
#include "nav/terrain.hpp"

namespace sitrep {

namespace route {
struct Network;
}

enum class RouteEnd : std::uint8_t {
  goal,       ///< It ends at the goal.
  near_goal,  ///< The body does not fit at the goal, so it ends at a place close by.
  nowhere,    ///< The goal is walled off, or the body fits nowhere near one end. There are no points.
};

/// Finds any-angle routes for bodies of one radius, weighing distance by the ground's speed. It does not change once
/// built, so threads and battles may share it.
class Router {
 public:
  /// Working memory for one search at a time, with any router. It never changes an answer.
  class Scratch {
    friend Router;
    route::SearchMemory memory_;
  };

  /// `terrain` must outlive the router.
  Router(const Terrain& terrain, float radius);

  /// Fills `points` with the corners of a route, `from` first and its end last.
  RouteEnd find(Vec2 from, Vec2 to, Scratch& scratch, std::vector<Vec2>& points) const;

  /// Whether `find` would give a route, for the price of a look-up.
  [[nodiscard]] bool connects(Vec2 from, Vec2 to) const;

  /// A quick guess at a route's length, which allows for the large detours and counts slow ground as longer.
  /// Infinite if there is no route.
  [[nodiscard]] float estimate(Vec2 from, Vec2 to) const;

 private:
  std::shared_ptr<const route::Network> network_;
};

}  // namespace sitrep
