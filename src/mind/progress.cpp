#include "mind/progress.hpp"

#include "mind/orders.hpp"
#include "world/nearby.hpp"

namespace sitrep {
namespace {

constexpr double check_period = 1.5;
/// Less than this share of the way that it should have come is a stall.
constexpr float least_progress = 0.25F;
constexpr int stalls_per_route = 3;
constexpr int most_stalls = 240;

// Metres.
constexpr float arrival_distance = 0.4F;
constexpr float waypoint_distance = 1.5F;
constexpr float shove_distance = 1.2F;

/// Whether so many bodies stand nearer the goal than this one that there is no room for it. The longer it has been
/// stalled, the fewer it takes, since walls may fill much of the space.
bool crowded_out(const Scene& scene, int row, const Travel& travel) {
  constexpr float densest_share = 0.4F;
  constexpr float sparsest_share = 0.1F;
  const float radius = scene.bodies.radius[row];
  const float distance = glm::distance(scene.bodies.place(row), travel.order.place);
  int nearer = 0;
  for (int side = 0; side < scene.theatre.mission().side_count; ++side) {
    nearer += count_within(scene.by_side, side, travel.order.place, std::max(0.0F, distance - radius));
  }
  const float share = std::max(sparsest_share, densest_share / static_cast<float>(travel.stalls));
  return static_cast<float>(nearer) * square(radius) >= share * square(distance - radius);
}

/// One who stopped short of a crowd goes where it is jostled, and tries again when the crowd thins.
void review_post(const Scene& scene, int row, Travel& travel) {
  constexpr double patience = 5;
  const Vec2 place = scene.bodies.place(row);
  if (travel.stalls == 0) {
    if (distance_squared(place, travel.rest) > square(shove_distance)) travel.stage = Stage::strayed;
  } else if (scene.now >= travel.check_at) {
    travel.rest = place;
    travel.check_at = scene.after(patience);
    travel.stalls = most_stalls;
    if (crowded_out(scene, row, travel)) return;
    travel.stage = Stage::strayed;
    travel.stalls = 0;
  }
}

bool review_journey(const Scene& scene, Minds& minds, int row) {
  Travel& travel = minds.travel[row];
  const Vec2 place = scene.bodies.place(row);
  if (travel.corner + 1 == std::ssize(travel.route)) {
    const float squared = distance_squared(place, travel.route.back());
    if (squared <= square(arrival_distance) ||
        (squared <= square(waypoint_distance) && !minds.later_orders[row].empty())) {
      travel.stalls = 0;
      finish_order(minds, row, travel.route.back());
      return false;
    }
  }
  if (scene.now < travel.check_at) return false;

  const float expected = scene.bodies.top_speed[row] * scene.theatre.terrain().speed_at(place) * float{check_period};
  const bool stalled = distance_squared(place, travel.rest) < square(least_progress * expected);
  restart_progress(scene, row, travel);
  travel.stalls = static_cast<std::uint8_t>(stalled ? travel.stalls % most_stalls + 1 : 0);
  if (!stalled) return false;

  if (crowded_out(scene, row, travel)) {
    finish_order(minds, row, place);
  } else if (travel.stalls % stalls_per_route == 0) {
    travel.stage = Stage::jammed;
  }
  return travel.stage == Stage::on_route;
}

}  // namespace

void restart_progress(const Scene& scene, int row, Travel& travel) {
  travel.rest = scene.bodies.place(row);
  travel.check_at = scene.after(check_period);
}

bool review_progress(const Scene& scene, Minds& minds, int row) {
  Travel& travel = minds.travel[row];
  if (travel.stage == Stage::arrived) review_post(scene, row, travel);
  return travel.stage == Stage::on_route && review_journey(scene, minds, row);
}

bool waits_to_regroup(std::span<const Squad> squads, const Bodies& bodies, int row) {
  return bodies.squad[row] != none && squads[bodies.squad[row]].members[bodies.rank[row]].is_waiting;
}

void remark_on_rest(const Scene& scene, int row, const Travel& travel) {
  if (waits_to_regroup(scene.squads, scene.bodies, row)) return scene.remark(row, Reason::regroups);
  const float short_by = glm::distance(travel.rest, travel.order.place);
  const Reason unhindered = short_by > waypoint_distance ? Reason::no_way_nearer : Reason::at_post;
  scene.remark(row, travel.stalls > 0 ? Reason::crowded_out : unhindered, {}, short_by);
}

}  // namespace sitrep
