#pragma once

#include "mind/scene.hpp"

namespace sitrep {

/// What a soldier does with its feet, given its order and its target. `target` is a row or `none`.
Tactic choose_tactic(const Scene& scene, int row, int target, const Travel& travel, const Combat& combat);

}  // namespace sitrep
