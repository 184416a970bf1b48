#pragma once

#include <limits>
#include <queue>
#include <vector>

#include "nav/passage.hpp"

namespace sitrep::fields {

/// Dijkstra's search by straight and diagonal steps over a square mesh of places, to judge the router by.
class Flood {
 public:
  /// The mesh starts at `first` and has `spacing` metres between places. A diagonal step needs both places beside it.
  Flood(const Terrain& terrain, float radius, float first, float spacing)
      : terrain_(&terrain),
        radius_(radius),
        first_(first),
        spacing_(spacing),
        size_((terrain.size() - first) / spacing + 0.99F) {
    for (int index = 0; index < size_.x * size_.y; ++index) fits_.push_back(terrain.fits(place_of(index), radius));
  }

  [[nodiscard]] int count() const { return size_.x * size_.y; }
  [[nodiscard]] bool fits(int index) const { return fits_[index]; }
  [[nodiscard]] Vec2 place_of(int index) const { return first_ + spacing_ * Vec2(index % size_.x, index / size_.x); }

  /// The cost of walking to every place; infinite where there is no way.
  [[nodiscard]] std::vector<float> costs_from(int start) const {
    std::vector<float> costs(count(), std::numeric_limits<float>::infinity());
    std::priority_queue<std::pair<float, int>> queue;
    costs[start] = 0;
    for (queue.emplace(0, start); !queue.empty();) {
      const auto [rank, index] = queue.top();
      queue.pop();
      if (-rank > costs[index]) continue;
      for (int way = 0; way < 9; ++way) {
        const Cell step{way % 3 - 1, way / 3 - 1};
        if (!is_open(index, step) || !is_open(index, {step.x, 0}) || !is_open(index, {0, step.y})) continue;
        const int next = index + step.y * size_.x + step.x;
        const float pace = (1 / terrain_->speed_at(place_of(index)) + 1 / terrain_->speed_at(place_of(next))) / 2;
        const float cost = costs[index] + spacing_ * glm::length(Vec2(step)) * pace;
        if (cost >= costs[next] || !can_walk(*terrain_, place_of(index), place_of(next), radius_)) continue;
        costs[next] = cost;
        queue.emplace(-cost, next);
      }
    }
    return costs;
  }

 private:
  [[nodiscard]] bool is_open(int index, Cell step) const {
    const Cell at = Cell{index % size_.x, index / size_.x} + step;
    return at.x >= 0 && at.y >= 0 && at.x < size_.x && at.y < size_.y && fits_[at.y * size_.x + at.x];
  }

  const Terrain* terrain_;
  float radius_;
  float first_;
  float spacing_;
  Cell size_;
  std::vector<bool> fits_;
};

}  // namespace sitrep::fields
