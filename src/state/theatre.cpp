#include "state/theatre.hpp"

#include <algorithm>
#include <array>

#include "nav/passage.hpp"

namespace sitrep {
namespace {

/// One figure of each type that takes part, as a bot or among `units`.
std::vector<float> fielded(const MissionDef& mission, std::span<const UnitDef> units, float UnitTypeDef::* figure) {
  std::vector<bool> takes_part(mission.library.classes.size());
  for (const UnitDef& unit : units) takes_part[unit.type.index] = true;
  for (const TeamDef& team : mission.teams) {
    const std::vector<float> weights = class_weights(mission, team);
    for (std::size_t type = 0; type < weights.size(); ++type) {
      if (team.bots.count > 0 && weights[type] > 0) takes_part[type] = true;
    }
  }
  std::vector<float> figures;
  for (std::size_t type = 0; type < takes_part.size(); ++type) {
    if (takes_part[type]) figures.push_back(mission.library.classes[type].*figure);
  }
  return figures;
}

std::vector<float> radii_to_route(const MissionDef& mission) {
  std::vector<float> radii = fielded(mission, mission.units, &UnitTypeDef::radius);
  if (!radii.empty() && std::ranges::min(radii) < Theatre::column_radius) radii.push_back(Theatre::column_radius);
  return radii;
}

float largest(const std::vector<float>& figures) { return figures.empty() ? 0 : std::ranges::max(figures); }

/// Leaves room to be jostled without leaving the point.
constexpr float share_used = 0.85F;

/// The place nearest a point's centre that has room for a body and that bots can walk to, if there is one.
Vec2 find_centre(const Theatre& theatre, const CapturePointDef& point, float body_radius) {
  constexpr int samples = 400;
  const Vec2 nearest = nearest_room(theatre.terrain(), point.at, body_radius, point.radius).value_or(point.at);
  if (theatre.widest_bot_radius() == 0) return nearest;
  const Router& router = theatre.navigator().router(theatre.widest_bot_radius());
  const auto is_reached = [&](Vec2 place) {
    return std::ranges::any_of(theatre.mission().teams, [&](const TeamDef& team) {
      return team.bots.count > 0 &&
             std::ranges::any_of(team.spawns, [&](const SpawnDef& spawn) { return router.connects(spawn.at, place); });
    });
  };
  if (is_reached(nearest)) return nearest;
  const float scale = share_used * point.radius / glm::length(spiral_point(samples));
  for (int index = 1; index < samples; ++index) {
    const Vec2 place = point.at + scale * spiral_point(index);
    if (theatre.terrain().fits(place, body_radius) && is_reached(place)) return place;
  }
  return nearest;
}

/// Every post is a straight walk from the first, so those who share a point can find each other.
std::vector<Vec2> lay_posts(const Terrain& terrain, const CapturePointDef& point, Vec2 centre, float body_radius,
                            Vec2 mirror) {
  constexpr int most_posts = 256;
  constexpr float roomy_scale = 1.5F;
  constexpr float scale_per_radius = 1.0F / 4;  // Fits a squad or two on a small point.
  constexpr float tightest_scale_per_body = 1.6F;

  const float reach = share_used * point.radius;
  const float scale = std::max(std::min(roomy_scale, scale_per_radius * reach), tightest_scale_per_body * body_radius);
  std::vector<Vec2> posts{centre};
  for (int index = 1; index < most_posts; ++index) {
    const Vec2 offset = scale * spiral_point(index) * mirror;
    if (length_squared(offset) > square(reach)) break;
    const Vec2 post = centre + offset;
    if (distance_squared(post, point.at) <= square(reach) && terrain.fits(post, body_radius) &&
        can_walk(terrain, centre, post, body_radius)) {
      posts.push_back(post);
    }
  }
  return posts;
}

}  // namespace

Theatre::Theatre(MissionDef mission, GroundMap ground)
    : mission_(std::move(mission)),
      terrain_(std::move(ground), mission_.library.grounds),
      navigator_(terrain_, radii_to_route(mission_)),
      widest_radius_(largest(fielded(mission_, mission_.units, &UnitTypeDef::radius))),
      widest_bot_radius_(largest(fielded(mission_, {}, &UnitTypeDef::radius))),
      fastest_speed_(largest(fielded(mission_, mission_.units, &UnitTypeDef::speed))),
      tick_seconds_(1 / static_cast<float>(mission_.tick_rate)) {
  const float radius = std::max(widest_bot_radius_, UnitTypeDef{}.radius);
  for (const CapturePointDef& point : mission_.capture_points) {
    const Vec2 centre = find_centre(*this, point, radius);
    for (const Vec2 mirror : std::array<Vec2, layouts>{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}}) {
      posts_.push_back(lay_posts(terrain_, point, centre, radius, mirror));
    }
  }
}

int Theatre::team_of(int side) const {
  return static_cast<int>(std::ranges::find(mission_.teams, side, &TeamDef::side_index) - mission_.teams.begin());
}

std::vector<float> class_weights(const MissionDef& mission, const TeamDef& team) {
  std::vector<float> weights(mission.library.classes.size(), team.bots.classes.empty() ? 1 : 0);
  for (const Keyed<float>& entry : team.bots.classes) weights[entry.key.index] = entry.value;
  return weights;
}

}  // namespace sitrep
