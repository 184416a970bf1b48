#pragma once

#include "world/neighbour_index.hpp"

// A walker keeps clear of its neighbours in three ways. It dodges those that it would pass too closely, keeps its
// distance from the one in front, and backs out of any that it touches. Because those behind wait instead of pushing,
// no pressure builds up in a crowd.
namespace sitrep {

/// How far apart two bodies can be and still mind each other.
float avoidance_range(float widest_radius);

/// Of two who block each other, the one heading more nearly this way goes first. All agree on it, so a whole crowd
/// backs out of a passage together; it changes now and then, so no direction is favoured.
Vec2 right_of_way_at(std::uint64_t seed, double seconds);

/// What each entry of the neighbour index must add to its intent to keep clear of the others.
struct Swerves {
  Column<float> x;
  Column<float> y;
};

/// `entries` starts at a multiple of `most_lanes`, and ends at one or at the last entry.
void find_swerves(const NeighbourIndex& index, const Minds& minds, Vec2 right_of_way, Range entries, Swerves& swerves);

}  // namespace sitrep
