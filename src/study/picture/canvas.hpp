#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/maths.hpp"

namespace sitrep {

/// Red, green and blue, from 0 to 255.
using Colour = Vec3;

inline Colour blend(Colour from, Colour to, float share) { return from + share * (to - from); }

struct Ink {
  Colour colour{};
  float opacity = 1;
};

/// An image to draw smooth shapes on. Places are in pixels from the top left, and what falls outside is dropped.
class Canvas {
 public:
  Canvas(int width, int height, Colour background);

  [[nodiscard]] Vec2 size() const { return {width_, height_}; }

  void paint(int column, int row, Ink ink);
  void line(Vec2 from, Vec2 to, float width, Ink ink);
  void disc(Vec2 centre, float radius, Ink ink);
  void ring(Vec2 centre, float radius, float width, Ink ink);
  /// Copies another canvas onto this one.
  void paste(const Canvas& other, int left, int top);

  /// The bytes of a PNG file.
  [[nodiscard]] std::string to_png() const;

 private:
  using Pixel = glm::vec<3, std::uint8_t>;

  /// Paints the pixels of a box where `distance_outside(centre of the pixel)` is negative, and fades across the edge.
  template <class Distance>
  void fill(Vec2 least, Vec2 most, Ink ink, const Distance& distance_outside);

  int width_;
  int height_;
  std::vector<Pixel> pixels_;
};

}  // namespace sitrep
