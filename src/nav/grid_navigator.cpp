#include "nav/grid_navigator.hpp"

#include <algorithm>

#include "nav/passage.hpp"

namespace sitrep {
namespace {

/// The place nearest a walled-off goal, on the straight line back from it, that can be reached.
Vec2 last_reachable(const Router& router, Vec2 from, Vec2 goal) {
  constexpr int samples = 32;
  constexpr int refinements = 6;
  const Vec2 step = (from - goal) / static_cast<float>(samples);
  Vec2 cut_off = goal;
  for (int sample = 1; sample < samples && !router.connects(from, cut_off + step); ++sample) cut_off += step;
  Vec2 reached = cut_off + step;
  for (int refinement = 0; refinement < refinements; ++refinement) {
    const Vec2 middle = (reached + cut_off) / 2.0F;
    (router.connects(from, middle) ? reached : cut_off) = middle;
  }
  return reached;
}

}  // namespace

GridNavigator::GridNavigator(const Terrain& terrain, std::span<const float> radii) : terrain_(terrain) {
  for (const float radius : radii) {
    if (serves(radius)) continue;
    radii_.push_back(radius);
    routers_.push_back(std::make_unique<Router>(terrain, radius));
  }
}

bool GridNavigator::serves(float radius) const { return std::ranges::find(radii_, radius) != radii_.end(); }

const Router& GridNavigator::router(float radius) const {
  return *routers_.at(std::ranges::find(radii_, radius) - radii_.begin());
}

void GridNavigator::look(std::span<const SightLine> lines, std::span<Sighting> sightings) const {
  for (std::size_t i = 0; i < lines.size(); ++i) sightings[i] = sitrep::look(terrain_, lines[i].from, lines[i].to);
}

void GridNavigator::can_walk(std::span<const Trip> trips, std::span<std::uint8_t> answers) const {
  for (std::size_t i = 0; i < trips.size(); ++i) {
    answers[i] = sitrep::can_walk(terrain_, flat(trips[i].from), trips[i].to, trips[i].radius) ? 1 : 0;
  }
}

void GridNavigator::estimate(std::span<const Trip> trips, std::span<float> lengths) const {
  for (std::size_t i = 0; i < trips.size(); ++i) {
    lengths[i] = router(trips[i].radius).estimate(flat(trips[i].from), trips[i].to);
  }
}

void GridNavigator::find_routes(std::span<const Trip> trips, std::span<std::vector<Vec2>> routes,
                                Router::Scratch& scratch) const {
  for (std::size_t i = 0; i < trips.size(); ++i) {
    const Router& finder = router(trips[i].radius);
    const Vec2 from = flat(trips[i].from);
    if (finder.find(from, trips[i].to, scratch, routes[i]) != RouteEnd::nowhere) continue;
    finder.find(from, last_reachable(finder, from, trips[i].to), scratch, routes[i]);
  }
}

}  // namespace sitrep
