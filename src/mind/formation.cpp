#include "mind/formation.hpp"

namespace sitrep {
namespace {

constexpr int wedge_size = 7;  // Larger squads march as one wedge behind another.
constexpr float gap_across = 1.4F;
constexpr float gap_behind = 0.8F;

}  // namespace

std::optional<Station> station_of(const Scene& scene, int row) {
  const Bodies& bodies = scene.bodies;
  if (bodies.squad[row] == none) return std::nullopt;
  const int leader = scene.row_of(scene.squads[bodies.squad[row]].leader);
  if (leader == none || leader == row) return std::nullopt;
  if (distance_squared(bodies.place(row), bodies.place(leader)) > square(formation_reach)) return std::nullopt;

  // When another leads, the first in rank takes the station that it left.
  const int place = bodies.rank[row] == 0 ? bodies.rank[leader] : bodies.rank[row];
  const int wedge = place / wedge_size;
  const int steps_out = (place % wedge_size + 1) / 2;
  const int steps_back = steps_out + wedge * (wedge_size / 2);
  const float width = 2 * bodies.radius[row];
  return Station{.leader = leader,
                 .right = static_cast<float>(place % 2 == 0 ? -steps_out : steps_out) * (width + gap_across),
                 .behind = static_cast<float>(steps_back) * (width + gap_behind)};
}

float pace_to_station(const Scene& scene, int row, const Station& station, Vec2 ahead) {
  constexpr float catch_up_seconds = 3;
  constexpr float slowest_share = 0.6F;
  const Bodies& bodies = scene.bodies;
  const float lag = glm::dot(bodies.place(station.leader) - bodies.place(row), ahead) - station.behind;
  const float top = bodies.top_speed[row];
  return std::clamp(scene.squads[bodies.squad[row]].pace + lag / catch_up_seconds, slowest_share * top, top);
}

float pace_alone(const Scene& scene, int row) {
  const Bodies& bodies = scene.bodies;
  const bool leads = bodies.squad[row] != none && scene.squads[bodies.squad[row]].leader == bodies.id[row];
  return leads ? std::min(bodies.top_speed[row], scene.squads[bodies.squad[row]].pace) : bodies.top_speed[row];
}

}  // namespace sitrep
