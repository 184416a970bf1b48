#include "study/picture/symbols.hpp"

#include <algorithm>

#include "study/picture/palette.hpp"

namespace sitrep {
namespace {

/// Smaller marks are plain dots: an outline or two strokes would only blur them.
constexpr float least_detailed_size = 2;
constexpr float outline = 1;

/// So that a mark stands out from its team's tracks.
Colour darkened(Colour team, float share) { return blend(team, Colour(0), share); }

}  // namespace

void draw_actor(Canvas& canvas, Vec2 centre, float size, Colour team) {
  if (size >= least_detailed_size) canvas.disc(centre, size + outline, {palette::paper});
  canvas.disc(centre, size, {team});
}

void draw_death(Canvas& canvas, Vec2 centre, float size, Colour team) {
  constexpr float darkness = 0.45F;
  const Ink ink{darkened(team, darkness)};
  if (size < least_detailed_size) {
    canvas.disc(centre, size, ink);
    return;
  }
  for (const Vec2 arm : {Vec2(size, size), Vec2(size, -size)}) canvas.line(centre - arm, centre + arm, size / 2, ink);
}

void draw_spawn(Canvas& canvas, Vec2 centre, float size, Colour team) {
  constexpr float darkness = 0.2F;
  const float stroke = std::max(size / 4, outline);
  for (const auto& [width, colour] :
       {std::pair(stroke + 2 * outline, palette::paper), {stroke, darkened(team, darkness)}}) {
    for (const Vec2 corner : {Vec2(size, 0), Vec2(0, size), Vec2(-size, 0), Vec2(0, -size)}) {
      canvas.line(centre + corner, centre + right_of(corner), width, {colour});
    }
  }
}

void draw_capture_point(Canvas& canvas, Vec2 centre, float size, Colour owner) {
  constexpr float tint = 0.14F;
  constexpr float widest_stroke = 3;
  const float stroke = std::clamp(size / 6, outline, widest_stroke);
  canvas.disc(centre, size, {owner, tint});
  canvas.ring(centre, size, stroke + 2 * outline, {palette::paper});
  canvas.ring(centre, size, stroke, {owner});
}

}  // namespace sitrep
