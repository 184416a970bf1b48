#pragma once

#include <span>
#include <vector>

#include "nav/router.hpp"
#include "nav/sight.hpp"

namespace sitrep {

struct SightLine {
  Vec3 from{};
  Vec3 to{};
};

/// A journey that a round body might make.
struct Trip {
  Vec3 from{};
  Vec2 to{};
  float radius = 0;
};

/// Answers all that minds and planners ask about the lie of the land, a batch at a time. A host game whose levels are
/// not grids implements it with its own. Calls come from several threads at once, and each fills one answer for each
/// question.
class Navigator {
 public:
  virtual ~Navigator() = default;

  /// A blocked sighting may leave its `wall` empty; that only costs more questions.
  virtual void look(std::span<const SightLine> lines, std::span<Sighting> sightings) const = 0;

  /// 1 where the body can walk the straight line, else 0.
  virtual void can_walk(std::span<const Trip> trips, std::span<std::uint8_t> answers) const = 0;

  /// A guess at each route's length; infinite where there is none.
  virtual void estimate(std::span<const Trip> trips, std::span<float> lengths) const = 0;

  /// The corners of each route, its start first. It ends as near the goal as the body can get, and is empty if the body
  /// can go nowhere. `scratch` is the calling thread's own.
  virtual void find_routes(std::span<const Trip> trips, std::span<std::vector<Vec2>> routes,
                           Router::Scratch& scratch) const = 0;
};

}  // namespace sitrep
