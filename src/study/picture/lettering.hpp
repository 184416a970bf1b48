#pragma once

#include <string_view>

#include "study/picture/canvas.hpp"

// Map lettering: capitals made of straight strokes, so that a picture needs no font. Accents are left off, and a
// character that it lacks is a box.
namespace sitrep {

/// `height` is that of a letter, in pixels.
float text_width(std::string_view text, float height);

/// `start` is at the left end, half-way up. The text is cut short where it would leave the canvas.
void draw_text(Canvas& canvas, std::string_view text, Vec2 start, float height, Colour colour);

}  // namespace sitrep
