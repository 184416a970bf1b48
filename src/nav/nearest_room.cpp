#include <glm/common.hpp>
#include <numbers>

#include "nav/passage.hpp"

namespace sitrep {
namespace {

/// Keeps the nearest of the places offered at which the body fits.
class RoomSearch {
 public:
  RoomSearch(const Terrain& terrain, Vec2 place, float radius, float reach)
      : terrain_(&terrain), place_(place), radius_(radius), reach_(reach) {}

  [[nodiscard]] float reach() const { return reach_; }
  [[nodiscard]] std::optional<Vec2> best() const { return best_; }

  /// Tries the part of a cell that is nearest to the place.
  void try_cell(Cell cell) {
    if (terrain_->unwalkable().rows.at(cell.x, cell.y)) return;
    const float metres = terrain_->map().cell;
    const Vec2 centre = (Vec2(cell) + 0.5F) * metres;
    // The most room that any part of the cell can have is to the corner of its first ring with a wall.
    if ((terrain_->room_at(centre) + metres) * std::numbers::sqrt2_v<float> < radius_ - graze) return;
    const float half = metres / 2 - graze;
    const Vec2 nearest = glm::clamp(place_, centre - half, centre + half);
    if (distance_squared(place_, nearest) > square(reach_ + graze)) return;
    offer_pushed_out(nearest);
    offer_pushed_out(centre);
  }

 private:
  void offer_pushed_out(Vec2 start) {
    const Vec2 candidate = slide(*terrain_, start, start, radius_);
    const float distance = glm::distance(place_, candidate);
    const bool loses_tie = distance == reach_ && best_ && !terrain_->is_more_central(candidate, *best_);
    if (distance > reach_ || loses_tie || !terrain_->fits(candidate, radius_)) return;
    best_ = candidate;
    reach_ = distance;
  }

  const Terrain* terrain_;
  Vec2 place_;
  float radius_;
  float reach_;  ///< It shrinks to the distance of the best place.
  std::optional<Vec2> best_;
};

}  // namespace

std::optional<Vec2> nearest_room(const Terrain& terrain, Vec2 place, float radius, float reach) {
  if (terrain.fits(place, radius)) return place;
  if (!terrain.contains(place, -reach)) return std::nullopt;

  const Cell last{terrain.map().width - 1, terrain.map().height - 1};
  const Cell own(glm::clamp(place * terrain.cells_per_metre(), Vec2(0), Vec2(last)));
  RoomSearch search(terrain, place, radius, reach);
  for (int ring = 0; ring <= std::max(last.x, last.y); ++ring) {
    if (static_cast<float>(ring - 1) * terrain.map().cell > search.reach()) break;
    for (int row = std::max(own.y - ring, 0); row <= std::min(own.y + ring, last.y); ++row) {
      const int step = std::abs(row - own.y) == ring ? 1 : 2 * ring;
      for (int column = own.x - ring; column <= own.x + ring; column += step) {
        if (column >= 0 && column <= last.x) search.try_cell({column, row});
      }
    }
  }
  return search.best();
}

}  // namespace sitrep
