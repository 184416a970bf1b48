#pragma once

#include <glm/vec4.hpp>

#include "study/picture/canvas.hpp"

namespace sitrep {

/// Tracks as the traffic over each pixel. Its memory is fixed, no team is drawn over another, and the shading suits
/// itself to the crowd: one soldier's path shows in a skirmish, and the main roads in a war.
class TrackLayer {
 public:
  TrackLayer(int width, int height);

  /// In pixels.
  void add(Vec2 from, Vec2 to, Colour colour);
  void draw(Canvas& canvas) const;

 private:
  void deposit(Vec2 place, glm::vec4 amount);
  [[nodiscard]] float busy_traffic() const;

  int width_;
  int height_;
  std::vector<glm::vec4> traffic_;  ///< `w` is the length of track, and the rest its colours weighted by length.
};

}  // namespace sitrep
