#pragma once

#include "mind/senses.hpp"

namespace sitrep {

/// How near another enemy must be to be worth a look, given the target that the actor can still see.
float search_radius(const Scene& scene, const Shortlist& list);

/// Takes the best of the shortlist as the actor's target, and returns its row or `none`.
int pick_target(const Scene& scene, Minds& minds, const Shortlist& list);

}  // namespace sitrep
