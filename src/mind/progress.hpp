#pragma once

#include "mind/scene.hpp"

namespace sitrep {

/// Starts the clock by which an actor tells that it is getting nowhere.
void restart_progress(const Scene& scene, int row, Travel& travel);

/// Moves an actor from one stage of its journey to the next: it arrives, stops short of a crowd, finds that it has been
/// shoved off its post, or gives up a route that gets it nowhere. Returns whether it has just stalled.
bool review_progress(const Scene& scene, Minds& minds, int row);

/// Whether the actor has come back, and stays where it appeared until its commander sends it on.
bool waits_to_regroup(std::span<const Squad> squads, const Bodies& bodies, int row);

/// Says how an actor that has arrived came to rest where it is.
void remark_on_rest(const Scene& scene, int row, const Travel& travel);

}  // namespace sitrep
