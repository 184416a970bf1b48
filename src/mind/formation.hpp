#pragma once

#include <optional>

#include "mind/scene.hpp"

namespace sitrep {

/// How near its leader a soldier must be to march with it, in metres.
inline constexpr float formation_reach = 25;

/// A follower's place in its squad's wedge.
struct Station {
  int leader = none;  ///< A row.
  float right = 0;    ///< Metres from the leader.
  float behind = 0;
};

/// Nothing for a leader, a soldier with no squad, or one that is too far from its leader.
std::optional<Station> station_of(const Scene& scene, int row);

/// The speed that takes a follower to its station, when the squad is marching along the unit vector `ahead`.
float pace_to_station(const Scene& scene, int row, const Station& station, Vec2 ahead);

/// The speed of anyone else: a leader waits for its squad.
float pace_alone(const Scene& scene, int row);

}  // namespace sitrep
