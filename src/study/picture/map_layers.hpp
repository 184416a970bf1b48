#pragma once

#include "battle/battle.hpp"
#include "study/picture/canvas.hpp"
#include "study/picture/map_frame.hpp"

// The parts of the map that need no history. `colours` are the teams'.
namespace sitrep {

/// The radius in pixels for each of `count` marks: the more there are, the smaller.
float mark_size(std::size_t count);

void draw_ground(Canvas& canvas, const MapFrame& frame, const Theatre& theatre);
void draw_actors(Canvas& canvas, const MapFrame& frame, const Actors& actors, std::span<const Colour> colours);
void draw_spawns(Canvas& canvas, const MapFrame& frame, const MissionDef& mission, std::span<const Colour> colours);
/// Each in its owner's colour, and named unless that would cover another name.
void draw_points(Canvas& canvas, const MapFrame& frame, const Battle& battle, std::span<const Colour> colours);

}  // namespace sitrep
