#include "study/picture/canvas.hpp"

#include <spng.h>

#include <algorithm>
#include <glm/common.hpp>
#include <memory>
#include <stdexcept>

namespace sitrep {
namespace {

void throw_if_failed(int status) {
  if (status != 0) throw std::runtime_error(std::string("cannot encode the picture: ") + spng_strerror(status));
}

}  // namespace

Canvas::Canvas(int width, int height, Colour background)
    : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, Pixel(background)) {}

void Canvas::paint(int column, int row, Ink ink) {
  if (column < 0 || row < 0 || column >= width_ || row >= height_) return;
  Pixel& pixel = pixels_[row * width_ + column];
  pixel = Pixel(blend(Colour(pixel), ink.colour, ink.opacity) + 0.5F);
}

template <class Distance>
void Canvas::fill(Vec2 least, Vec2 most, Ink ink, const Distance& distance_outside) {
  const glm::ivec2 first(glm::clamp(least - 1.0F, Vec2(0), size()));
  const glm::ivec2 end(glm::clamp(most + 2.0F, Vec2(0), size()));
  for (int row = first.y; row < end.y; ++row) {
    for (int column = first.x; column < end.x; ++column) {
      const float covered = std::min(0.5F - distance_outside(Vec2(column, row) + 0.5F), 1.0F);
      if (covered > 0) paint(column, row, {ink.colour, covered * ink.opacity});
    }
  }
}

void Canvas::line(Vec2 from, Vec2 to, float width, Ink ink) {
  const Vec2 along = direction_or(to - from, {1, 0});
  const float length = glm::distance(from, to);
  fill(glm::min(from, to) - width / 2, glm::max(from, to) + width / 2, ink, [&](Vec2 place) {
    return glm::distance(place, from + along * std::clamp(glm::dot(place - from, along), 0.0F, length)) - width / 2;
  });
}

void Canvas::disc(Vec2 centre, float radius, Ink ink) {
  fill(centre - radius, centre + radius, ink, [&](Vec2 place) { return glm::distance(place, centre) - radius; });
}

void Canvas::ring(Vec2 centre, float radius, float width, Ink ink) {
  fill(centre - radius - width, centre + radius + width, ink,
       [&](Vec2 place) { return std::abs(glm::distance(place, centre) - radius) - width / 2; });
}

void Canvas::paste(const Canvas& other, int left, int top) {
  for (int row = 0; row < other.height_; ++row) {
    for (int column = 0; column < other.width_; ++column) {
      paint(left + column, top + row, {Colour(other.pixels_[row * other.width_ + column])});
    }
  }
}

std::string Canvas::to_png() const {
  static_assert(sizeof(Pixel) == 3);
  const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
  spng_ihdr header{.width = static_cast<std::uint32_t>(width_),
                   .height = static_cast<std::uint32_t>(height_),
                   .bit_depth = 8,
                   .color_type = SPNG_COLOR_TYPE_TRUECOLOR};
  const auto append = [](spng_ctx* /*context*/, void* file, void* bytes, std::size_t count) {
    static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), count);
    return 0;
  };
  std::string file;
  throw_if_failed(spng_set_png_stream(context.get(), append, &file));
  throw_if_failed(spng_set_ihdr(context.get(), &header));
  throw_if_failed(spng_encode_image(context.get(), pixels_.data(), pixels_.size() * sizeof(Pixel), SPNG_FMT_PNG,
                                    SPNG_ENCODE_FINALIZE));
  return file;
}

}  // namespace sitrep
