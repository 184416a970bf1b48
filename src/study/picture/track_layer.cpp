#include "study/picture/track_layer.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace sitrep {
namespace {

constexpr float darkest_opacity = 0.9F;
constexpr float least_busy_traffic = 1;
constexpr double busy_quantile = 0.7;

}  // namespace

TrackLayer::TrackLayer(int width, int height)
    : width_(width), height_(height), traffic_(static_cast<std::size_t>(width) * height, glm::vec4(0)) {}

void TrackLayer::add(Vec2 from, Vec2 to, Colour colour) {
  const float length = glm::distance(from, to);
  const float steps = std::ceil(length);
  for (int step = 0; step < static_cast<int>(steps); ++step) {
    deposit(from + (to - from) * ((static_cast<float>(step) + 0.5F) / steps), glm::vec4(colour, 1) * (length / steps));
  }
}

/// Shares the amount among the four nearest pixels.
void TrackLayer::deposit(Vec2 place, glm::vec4 amount) {
  const glm::ivec2 corner(glm::floor(place - 0.5F));
  for (int row = std::max(corner.y, 0); row < std::min(corner.y + 2, height_); ++row) {
    for (int column = std::max(corner.x, 0); column < std::min(corner.x + 2, width_); ++column) {
      const Vec2 nearness = 1.0F - glm::abs(Vec2(column, row) + 0.5F - place);
      traffic_[row * width_ + column] += amount * (nearness.x * nearness.y);
    }
  }
}

/// The traffic that is drawn at half strength.
float TrackLayer::busy_traffic() const {
  std::vector<float> trodden;
  for (const glm::vec4& pixel : traffic_) {
    if (pixel.w > 0) trodden.push_back(pixel.w);
  }
  if (trodden.empty()) return least_busy_traffic;
  const auto busy = trodden.begin() + static_cast<std::ptrdiff_t>(busy_quantile * static_cast<double>(trodden.size()));
  std::ranges::nth_element(trodden, busy);
  return std::max(*busy, least_busy_traffic);
}

void TrackLayer::draw(Canvas& canvas) const {
  const float busy = busy_traffic();
  for (int row = 0; row < height_; ++row) {
    for (int column = 0; column < width_; ++column) {
      const glm::vec4 pixel = traffic_[row * width_ + column];
      if (pixel.w <= 0) continue;
      canvas.paint(column, row, {Colour(pixel) / pixel.w, darkest_opacity * pixel.w / (pixel.w + busy)});
    }
  }
}

}  // namespace sitrep
