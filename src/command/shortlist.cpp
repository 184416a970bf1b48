#include "command/shortlist.hpp"

#include <cmath>

namespace sitrep {
namespace {

/// The list has this many of the nearest points, and goes on until it has this many that the side does not hold.
constexpr int nearest_listed = 5;
constexpr int unheld_listed = 2;

}  // namespace

void PointLister::list(const Scene& scene, const Landmarks& landmarks, std::span<const PointState> points,
                       const Squad& squad, std::vector<Destination>& shortlist) {
  const int leader = scene.row_of(squad.leader);
  const int side = scene.bodies.side[leader];
  int unheld = 0;
  const auto add = [&](int point) {
    const Trip trip{scene.bodies.position(leader), scene.theatre.centre_of(point), scene.bodies.radius[leader]};
    float length = 0;
    scene.navigator.estimate({&trip, 1}, {&length, 1});
    if (std::isinf(length)) return;
    shortlist.push_back({point, length});
    if (points[point].owner != side) ++unheld;
  };

  shortlist.clear();
  if (squad.task != none) add(squad.task);
  visit_outwards(landmarks.points, 0, scene.bodies.place(leader), scratch_, [&](int point) {
    if (point != squad.task && (std::ssize(shortlist) < nearest_listed || points[point].owner != side)) add(point);
    return std::ssize(shortlist) < nearest_listed || unheld < unheld_listed;
  });
}

}  // namespace sitrep
