#include "base/maths.hpp"

#include <cmath>

namespace sitrep {

Vec2 direction_of(float heading) {
  // The Taylor series are good to a float's last digit within an eighth of a turn.
  const float quarters = std::floor(heading / 90 + 0.5F);
  const float angle = radians(heading - 90 * quarters);
  const float squared = angle * angle;
  const float sine = angle * (1 - squared / 6 * (1 - squared / 20 * (1 - squared / 42 * (1 - squared / 72))));
  const float cosine = 1 - squared / 2 * (1 - squared / 12 * (1 - squared / 30 * (1 - squared / 56)));
  switch (static_cast<int>(quarters - 4 * std::floor(quarters / 4))) {
    case 0:
      return {sine, cosine};
    case 1:
      return {cosine, -sine};
    case 2:
      return {-sine, -cosine};
    default:
      return {-cosine, sine};
  }
}

Vec2 spiral_point(int index) {
  constexpr double golden_share = 0.3819660112501051;
  const double turns = golden_share * index;
  return std::sqrt(static_cast<float>(index)) * direction_of(static_cast<float>(360 * (turns - std::floor(turns))));
}

}  // namespace sitrep
