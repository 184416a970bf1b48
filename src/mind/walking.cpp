#include "mind/walking.hpp"

#include <algorithm>
#include <array>

namespace sitrep {
namespace {

// Metres.
/// How far ahead a walker makes sure of the way.
constexpr float horizon = 8;
/// How far before a corner it starts looking for the way round.
constexpr float turning_distance = 4;
constexpr float rejoining_distance = 1.5F;

/// One straight part of a route, as seen from a walker's place.
struct Leg {
  Leg(const Travel& travel, int corner, Vec2 place)
      : start(travel.route[corner - 1]),
        end(travel.route[corner]),
        length(glm::distance(start, end)),
        ahead(length > 0 ? (end - start) / length : Vec2(0, 1)),
        covered(glm::dot(place - start, ahead)),
        is_last(corner + 1 == std::ssize(travel.route)) {}

  [[nodiscard]] float left() const { return length - covered; }
  [[nodiscard]] Vec2 farther_on(float distance) const {
    return start + ahead * std::clamp(covered + distance, 0.0F, length);
  }

  Vec2 start;
  Vec2 end;
  float length;
  Vec2 ahead;
  float covered;
  bool is_last;
};

std::optional<Vec2> station_on(const Leg& leg, const std::optional<Station>& station) {
  if (!station || leg.is_last || leg.left() < 1) return std::nullopt;
  return leg.farther_on(horizon) + right_of(leg.ahead) * station->right;
}

Vec2 within_horizon(Vec2 place, Vec2 goal) {
  const float distance = glm::distance(place, goal);
  return distance <= horizon ? goal : place + (goal - place) * (horizon / distance);
}

/// Whether a short cut is on ground as quick as the part of the leg beside it.
bool keeps_footing(const Terrain& terrain, const Leg& leg, Vec2 from, Vec2 to) {
  if (terrain.is_uniform()) return true;
  return std::ranges::all_of(std::array{(from + to) / 2.0F, to}, [&](Vec2 place) {
    return terrain.speed_at(place) >= terrain.speed_at(leg.farther_on(glm::dot(place - from, leg.ahead)));
  });
}

}  // namespace

void head_for(const Scene& scene, Minds& minds, int row, Vec2 place, float pace) {
  constexpr double shortest_wait = 0.1;
  constexpr float forethought = 0.5F;  // Metres.
  minds.heading_x[row] = place.x;
  minds.heading_y[row] = place.y;
  minds.pace[row] = pace;
  const double wait = pace > 0 ? (glm::distance(scene.bodies.place(row), place) - forethought) / pace : thinking_period;
  minds.decide_at[row] = scene.after(std::clamp(wait, shortest_wait, thinking_period));
}

void RouteFollower::add(const Scene& scene, int row, const Travel& travel) {
  walkers_.push_back({row, Step::station_on_next_leg, travel.in_formation ? station_of(scene, row) : std::nullopt});
}

void RouteFollower::steer(const Scene& scene, Minds& minds) {
  while (!walkers_.empty()) {
    trips_.clear();
    for (Walker& walker : walkers_) {
      const int row = walker.row;
      if (const std::optional<Vec2> place = propose(scene, walker, minds.travel[row])) {
        walkers_[trips_.size()] = walker;
        trips_.push_back({scene.bodies.position(row), *place, scene.bodies.radius[row]});
      } else {
        scene.remark(row, Reason::lost_route);
        minds.travel[row].stage = Stage::strayed;
        minds.decide_at[row] = scene.now;
      }
    }
    answers_.resize(trips_.size());
    if (!trips_.empty()) scene.navigator.can_walk(trips_, answers_);

    std::size_t unsettled = 0;
    for (std::size_t i = 0; i < trips_.size(); ++i) {
      Walker& walker = walkers_[i];
      if (answers_[i] != 0) {
        accept(scene, minds, walker, trips_[i].to);
      } else {
        walker.step = static_cast<Step>(static_cast<int>(walker.step) + 1);
        walkers_[unsettled++] = walker;
      }
    }
    walkers_.resize(unsettled);
  }
}

/// The place for the walker's step, or for the first later step that has one.
std::optional<Vec2> RouteFollower::propose(const Scene& scene, Walker& walker, const Travel& travel) {
  const Vec2 place = scene.bodies.place(walker.row);
  const Leg leg(travel, travel.corner, place);
  const auto try_leg = [&](const Leg& along, Step at_station, Step at_corner) -> std::optional<Vec2> {
    if (walker.step <= at_station) {
      walker.step = at_station;
      const std::optional<Vec2> station = station_on(along, walker.station);
      if (station && keeps_footing(scene.theatre.terrain(), along, place, *station)) return station;
    }
    walker.step = at_corner;
    const Vec2 corner = within_horizon(place, along.end);
    return keeps_footing(scene.theatre.terrain(), along, place, corner) ? std::optional(corner) : std::nullopt;
  };

  std::optional<Vec2> found;
  if (walker.step <= Step::next_corner && !leg.is_last && leg.left() < turning_distance) {
    found = try_leg(Leg(travel, travel.corner + 1, place), Step::station_on_next_leg, Step::next_corner);
  }
  if (!found && walker.step <= Step::corner) found = try_leg(leg, Step::station, Step::corner);
  if (found || walker.step == Step::give_up) return found;
  walker.step = Step::rejoin;
  return leg.farther_on(rejoining_distance);
}

void RouteFollower::accept(const Scene& scene, Minds& minds, const Walker& walker, Vec2 place) {
  const int row = walker.row;
  Travel& travel = minds.travel[row];
  if (walker.step < Step::station) ++travel.corner;
  const float pace = walker.station ? pace_to_station(scene, row, *walker.station,
                                                      Leg(travel, travel.corner, scene.bodies.place(row)).ahead)
                                    : pace_alone(scene, row);
  scene.remark(row, walker.station ? Reason::in_formation : Reason::on_route,
               walker.station ? scene.bodies.id[walker.station->leader] : ActorId{}, pace, scene.bodies.top_speed[row]);
  head_for(scene, minds, row, place, pace);
}

}  // namespace sitrep
