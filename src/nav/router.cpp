#include "nav/router.hpp"

#include <limits>
#include <queue>

#include "nav/passage.hpp"

namespace sitrep {
namespace {

constexpr float unreached = std::numeric_limits<float>::infinity();
constexpr float goal_reach = 8;

}  // namespace

Router::Router(const Terrain& terrain, float radius) : terrain_(&terrain), radius_(radius) {
  const int width = terrain.map().width;
  const int count = width * terrain.map().height;
  regions_.assign(count, -1);
  for (int seed = 0; seed < count; ++seed) {
    if (regions_[seed] >= 0 || !terrain.fits(centre_of(seed), radius)) continue;
    regions_[seed] = seed;
    for (std::vector<int> open{seed}; !open.empty();) {
      const int cell = open.back();
      open.pop_back();
      for (const int next : {cell - 1, cell + 1, cell - width, cell + width}) {
        if (next < 0 || next >= count || regions_[next] >= 0) continue;
        if (next % width != cell % width && next / width != cell / width) continue;
        if (!terrain.fits(centre_of(next), radius)) continue;
        regions_[next] = seed;
        open.push_back(next);
      }
    }
  }
}

Vec2 Router::centre_of(int cell) const {
  return (Vec2(cell % terrain_->map().width, cell / terrain_->map().width) + 0.5F) * terrain_->map().cell;
}

int Router::cell_near(Vec2 place) const {
  const std::optional<Vec2> room = nearest_room(*terrain_, place, radius_, goal_reach);
  if (!room) return -1;
  const glm::ivec2 cell(*room * terrain_->cells_per_metre());
  const int index = cell.y * terrain_->map().width + cell.x;
  return regions_[index] < 0 ? -1 : index;
}

bool Router::connects(Vec2 from, Vec2 to) const {
  const int start = cell_near(from);
  const int goal = cell_near(to);
  return start >= 0 && goal >= 0 && regions_[start] == regions_[goal];
}

float Router::estimate(Vec2 from, Vec2 to) const { return connects(from, to) ? glm::distance(from, to) : unreached; }

RouteEnd Router::find(Vec2 from, Vec2 to, Scratch& scratch, std::vector<Vec2>& points) const {
  points.clear();
  if (!connects(from, to)) return RouteEnd::nowhere;
  const Vec2 end = nearest_room(*terrain_, to, radius_, goal_reach).value_or(to);
  const int start = cell_near(from);
  const int goal = cell_near(to);
  const int width = terrain_->map().width;
  const int count = static_cast<int>(regions_.size());
  points.push_back(from);
  if (!can_walk(*terrain_, from, end, radius_)) {
    for (const int cell : scratch.touched_) scratch.costs_[cell] = unreached;
    scratch.costs_.resize(count, unreached);
    scratch.parents_.resize(count);
    scratch.touched_ = {goal};
    scratch.costs_[goal] = 0;
    std::priority_queue<std::pair<float, int>> open;
    for (open.emplace(0, goal); open.top().second != start;) {
      const int cell = open.top().second;
      open.pop();
      for (const int next : {cell - 1, cell + 1, cell - width, cell + width}) {
        if (next < 0 || next >= count || regions_[next] < 0 || scratch.costs_[next] != unreached) continue;
        if (next % width != cell % width && next / width != cell / width) continue;
        scratch.costs_[next] = scratch.costs_[cell] + terrain_->map().cell;
        scratch.parents_[next] = cell;
        scratch.touched_.push_back(next);
        open.emplace(-scratch.costs_[next] - 1.5F * glm::distance(centre_of(next), from), next);
      }
    }
    for (int cell = start;; cell = scratch.parents_[cell]) {
      const Vec2 next = cell == goal ? end : centre_of(scratch.parents_[cell]);
      if (!can_walk(*terrain_, points.back(), next, radius_)) points.push_back(centre_of(cell));
      if (cell == goal) break;
    }
  }
  points.push_back(end);
  return end == to ? RouteEnd::goal : RouteEnd::near_goal;
}

}  // namespace sitrep
