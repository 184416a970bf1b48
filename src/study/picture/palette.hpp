#pragma once

#include "defs/mission.hpp"
#include "study/picture/canvas.hpp"

namespace sitrep {

namespace palette {
inline constexpr Colour paper{255, 255, 255};
inline constexpr Colour text{34, 38, 44};
inline constexpr Colour neutral{104, 108, 116};
}  // namespace palette

/// By what the ground does, so that a mission's own grounds look right too.
Colour colour_of(const GroundDef& ground);

/// A team that is named for a colour gets it, and the rest take those that are left.
std::vector<Colour> team_colours(const NamedList<TeamDef>& teams);

}  // namespace sitrep
