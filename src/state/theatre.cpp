#include "state/theatre.hpp"

#include <algorithm>
#include <array>

#include "nav/passage.hpp"

namespace sitrep {
namespace {

/// One figure of each type that takes part.
std::vector<float> fielded(const MissionDef& mission, float UnitTypeDef::* figure) {
  std::vector<bool> takes_part(mission.library.classes.size());
  for (const UnitDef& unit : mission.units) takes_part[unit.type.index] = true;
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

float largest(const std::vector<float>& figures) { return figures.empty() ? 0 : std::ranges::max(figures); }

/// Every post is a straight walk from the first, so those who share a point can find each other.
std::vector<Vec2> lay_posts(const Terrain& terrain, const CapturePointDef& point, float body_radius, Vec2 mirror) {
  constexpr int most_posts = 256;
  constexpr float share_used = 0.85F;  // Leaves room to be jostled without leaving the point.
  constexpr float roomy_scale = 1.5F;
  constexpr float scale_per_radius = 1.0F / 4;  // Fits a squad or two on a small point.
  constexpr float tightest_scale_per_body = 1.6F;

  const float reach = share_used * point.radius;
  const float scale = std::max(std::min(roomy_scale, scale_per_radius * reach), tightest_scale_per_body * body_radius);
  const Vec2 centre = nearest_room(terrain, point.at, body_radius, point.radius).value_or(point.at);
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
      navigator_(terrain_, fielded(mission_, &UnitTypeDef::radius)),
      widest_radius_(largest(fielded(mission_, &UnitTypeDef::radius))),
      fastest_speed_(largest(fielded(mission_, &UnitTypeDef::speed))),
      tick_seconds_(1 / static_cast<float>(mission_.tick_rate)) {
  for (const CapturePointDef& point : mission_.capture_points) {
    for (const Vec2 mirror : std::array<Vec2, layouts>{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}}) {
      posts_.push_back(lay_posts(terrain_, point, std::max(widest_radius_, UnitTypeDef{}.radius), mirror));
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
