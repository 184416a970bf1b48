#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

// Metres; x is east, y is north and z is up. Everything here rounds alike on every processor, which the C library's
// trigonometry does not.
namespace sitrep {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;

inline constexpr float pi = 3.14159265358979F;

constexpr float square(float value) { return value * value; }
constexpr float radians(float degrees) { return degrees * (pi / 180); }

inline Vec2 flat(Vec3 vector) { return {vector.x, vector.y}; }
inline float length_squared(Vec2 vector) { return glm::dot(vector, vector); }
inline float distance_squared(Vec2 from, Vec2 to) { return length_squared(to - from); }

/// Positive when `b` points to the left of `a`.
inline float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// A quarter turn clockwise.
inline Vec2 right_of(Vec2 vector) { return {vector.y, -vector.x}; }

/// The unit vector along `vector`, or `fallback` if it is too short to have a direction.
inline Vec2 direction_or(Vec2 vector, Vec2 fallback) {
  const float length = glm::length(vector);
  return length > 1e-6F ? vector / length : fallback;
}

/// The unit vector of a compass heading in degrees: 0 is north and 90 is east.
Vec2 direction_of(float heading);

/// The `index`th point of a sunflower spiral round the origin. Its neighbours are about 1.7 away, however far it grows.
Vec2 spiral_point(int index);

}  // namespace sitrep
