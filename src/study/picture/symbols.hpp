#pragma once

#include "study/picture/canvas.hpp"

// The marks that the map and its key share. Sizes are radii in pixels.
namespace sitrep {

void draw_actor(Canvas& canvas, Vec2 centre, float size, Colour team);
void draw_death(Canvas& canvas, Vec2 centre, float size, Colour team);
void draw_spawn(Canvas& canvas, Vec2 centre, float size, Colour team);
void draw_capture_point(Canvas& canvas, Vec2 centre, float size, Colour owner);

}  // namespace sitrep
