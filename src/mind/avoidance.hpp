#pragma once

#include "world/neighbour_index.hpp"

// From a heading to an intent, in three passes over all actors. Each range starts at a multiple of `most_lanes`, and
// ends at one or at the last actor.
namespace sitrep {

/// The width of the neighbour index's cells, which is how far apart two bodies can be and still mind each other.
float avoidance_range(float widest_radius);

/// What each entry of the neighbour index must add to its intent to keep clear of the others.
struct Swerves {
  Column<float> x;
  Column<float> y;
};

/// Points each intent at its heading, slowing down at the end.
void intend_headings(const Bodies& bodies, Minds& minds, Range rows);

void find_swerves(const NeighbourIndex& index, const Minds& minds, Range entries, Swerves& swerves);

/// Adds the swerves to the intents, within each body's top speed.
void intend_swerves(const NeighbourIndex& index, const Swerves& swerves, const Bodies& bodies, Minds& minds,
                    Range rows);

}  // namespace sitrep
