#include "mind/route_desk.hpp"

#include "base/random.hpp"
#include "mind/formation.hpp"
#include "mind/orders.hpp"
#include "mind/progress.hpp"

namespace sitrep {
namespace {

/// A tick has this many searches, and one more for each `actors_per_search`.
constexpr std::size_t fewest_searches = 8;
constexpr std::size_t actors_per_search = 64;
constexpr int row_bits = 32;

int row_in(std::uint64_t searcher) { return static_cast<int>(static_cast<std::uint32_t>(searcher)); }

/// The row of the leader whose route a claimant can share, or `none`.
int leader_to_follow(const Scene& scene, const Minds& minds, int row) {
  const Travel& travel = minds.travel[row];
  const std::optional<Station> station = station_of(scene, row);
  if (!station || travel.stage != Stage::needs_route) return none;
  const Travel& leaders = minds.travel[station->leader];
  const bool same_way = distance_squared(travel.order.place, leaders.order.place) < square(formation_reach);
  // A leader who has stopped to fight asks for no route, so there is no waiting for it to get one.
  const bool is_asking = leaders.stage != Stage::arrived && leaders.tactic == Tactic::follow_order;
  return same_way && (leaders.stage == Stage::on_route || is_asking) ? station->leader : none;
}

void set_out(const Scene& scene, Minds& minds, int row, std::span<const Vec2> route, bool in_formation) {
  Travel& travel = minds.travel[row];
  travel.route.assign(route.begin(), route.end());
  travel.corner = 1;
  travel.stage = Stage::on_route;
  travel.in_formation = in_formation;
  restart_progress(scene, row, travel);
  minds.decide_at[row] = scene.now;
}

/// The trip of a column, which leaves out the cracks, if that is worth it. The longer the wait, the more is.
Trip way_out(const Scene& scene, const Trip& trip, int stalls) {
  constexpr float metres_per_stall = 30;
  const std::array<Trip, 2> trips{{trip, {trip.from, trip.to, std::max(trip.radius, Theatre::column_radius)}}};
  std::array<float, 2> lengths{};
  scene.navigator.estimate(trips, lengths);
  return trips[lengths[1] < lengths[0] + metres_per_stall * static_cast<float>(stalls) ? 1 : 0];
}

/// A follower keeps its station until it is near the end of its leader's route, and then makes for its own post.
void branch_off(Travel& travel) {
  constexpr float breaking_distance = 10;
  std::vector<Vec2>& route = travel.route;
  const Vec2 back = route[route.size() - 2] - route.back();
  const float length = glm::length(back);
  if (length > breaking_distance) {
    route.back() += back * (breaking_distance / length);
    route.emplace_back();
  }
  route.back() = travel.order.place;
}

}  // namespace

void RouteDesk::take(const Scene& scene, const Minds& minds, std::span<const int> claims) {
  for (const int row : claims) {
    if (leader_to_follow(scene, minds, row) != none) {
      followers_.push_back(row);
    } else {
      const std::uint64_t lot = Random(scene.seed, scene.bodies.id[row].serial, scene.now, Purpose::tie).bits();
      searchers_.push_back(lot << row_bits | static_cast<std::uint32_t>(row));
    }
  }
}

std::size_t RouteDesk::choose(const Scene& scene, const Minds& minds) {
  const std::size_t ration = fewest_searches + scene.bodies.id.size() / actors_per_search;
  if (searchers_.size() > ration) {
    std::ranges::nth_element(searchers_, searchers_.begin() + static_cast<std::ptrdiff_t>(ration));
    searchers_.resize(ration);
    std::ranges::sort(searchers_, {}, row_in);
  }
  trips_.clear();
  for (const std::uint64_t searcher : searchers_) {
    const int row = row_in(searcher);
    const Travel& travel = minds.travel[row];
    const Trip trip{scene.bodies.position(row), travel.order.place, scene.bodies.radius[row]};
    trips_.push_back(travel.stage == Stage::jammed ? way_out(scene, trip, travel.stalls) : trip);
  }
  if (routes_.size() < trips_.size()) routes_.resize(trips_.size());
  return trips_.size();
}

void RouteDesk::search(const Scene& scene, Range searches, Router::Scratch& scratch) {
  if (!searches.empty()) scene.navigator.find_routes(slice(trips_, searches), slice(routes_, searches), scratch);
}

void RouteDesk::deliver(const Scene& scene, Minds& minds) {
  for (std::size_t i = 0; i < searchers_.size(); ++i) {
    const int row = row_in(searchers_[i]);
    const bool is_detour = trips_[i].radius != scene.bodies.radius[row];
    if (is_detour && !routes_[i].empty() && routes_[i].back() != trips_[i].to) routes_[i].push_back(trips_[i].to);
    if (routes_[i].size() < 2) {
      finish_order(minds, row, scene.bodies.place(row));
    } else {
      set_out(scene, minds, row, routes_[i], false);
    }
  }
  for (const int row : followers_) {
    const int leader = leader_to_follow(scene, minds, row);
    if (leader == none || minds.travel[leader].stage != Stage::on_route) continue;
    const Travel& leaders = minds.travel[leader];
    set_out(scene, minds, row, std::span(leaders.route).subspan(leaders.corner - 1), true);
    branch_off(minds.travel[row]);
  }
  searchers_.clear();
  followers_.clear();
}

}  // namespace sitrep
