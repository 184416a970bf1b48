#pragma once

#include "mind/scene.hpp"

namespace sitrep {

/// Where an actor looks and fires from.
inline Vec3 eye_of(const Scene& scene, int row) {
  constexpr float share_of_height = 0.8F;
  return scene.bodies.position(row) + Vec3(0, 0, share_of_height * scene.type_of(row).height);
}

/// Where others look for it and aim at it.
inline Vec3 middle_of(const Scene& scene, int row) {
  return scene.bodies.position(row) + Vec3(0, 0, scene.type_of(row).height / 2);
}

/// Where a shot meets a target that keeps its velocity; where the target is now, if the shot cannot catch it.
Vec3 lead(Vec3 muzzle, float shot_speed, Vec3 target, Vec3 target_velocity);

}  // namespace sitrep
