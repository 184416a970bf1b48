#include "mind/aim.hpp"

#include <cmath>

namespace sitrep {

Vec3 lead(Vec3 muzzle, float shot_speed, Vec3 target, Vec3 target_velocity) {
  // The first time at which |offset + velocity t| = speed t, in the form that stays exact when the speeds are equal.
  const Vec3 offset = target - muzzle;
  const float range_squared = glm::dot(offset, offset);
  const float receding = glm::dot(offset, target_velocity);
  const float discriminant =
      square(receding) + (square(shot_speed) - glm::dot(target_velocity, target_velocity)) * range_squared;
  if (discriminant < 0) return target;
  const float closing = std::sqrt(discriminant) - receding;
  return closing > 1e-3F ? target + target_velocity * (range_squared / closing) : target;
}

}  // namespace sitrep
