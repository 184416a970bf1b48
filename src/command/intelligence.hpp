#pragma once

#include "mind/scene.hpp"
#include "world/nearby.hpp"

namespace sitrep {

/// Updates what each side believes of the enemies round the capture points, from those that its soldiers have seen or
/// heard. Each point has its turn once a second.
void survey_points(const Scene& scene, std::span<SideState> sides, Nearby& scratch);

}  // namespace sitrep
