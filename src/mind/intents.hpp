#pragma once

#include "mind/avoidance.hpp"

// An intent is made in two passes, before and after avoidance. Each range starts at a multiple of `most_lanes`, and
// ends at one or at the last row.
namespace sitrep {

/// Points each intent at its heading, slowing down at the end.
void intend_headings(const Bodies& bodies, Minds& minds, Range rows);

/// Adds the swerves to the intents, within each body's top speed.
void intend_swerves(const NeighbourIndex& index, const Swerves& swerves, const Bodies& bodies, Minds& minds,
                    Range rows);

}  // namespace sitrep
