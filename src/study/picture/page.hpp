#pragma once

#include "battle/battle.hpp"
#include "study/picture/canvas.hpp"

namespace sitrep {

/// The map under a heading with the result and the teams, and over a key and a scale.
Canvas lay_out_page(const Canvas& map, float pixels_per_metre, const Battle& battle, std::span<const Colour> colours);

}  // namespace sitrep
