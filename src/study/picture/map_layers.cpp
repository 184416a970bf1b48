#include "study/picture/map_layers.hpp"

#include <glm/common.hpp>

#include "study/picture/lettering.hpp"
#include "study/picture/palette.hpp"
#include "study/picture/symbols.hpp"

namespace sitrep {
namespace {

constexpr float smallest_mark = 0.6F;
constexpr float largest_mark = 4;
constexpr float smallest_point = 3;
constexpr std::size_t most_large_labels = 30;
constexpr std::size_t most_labels = 200;
constexpr int least_roomy_side = 300;
constexpr float large_label_height = 14;
constexpr float small_label_height = 8;

struct Label {
  Vec2 centre;
  Vec2 half_size;

  [[nodiscard]] bool overlaps(const Label& other) const {
    const Vec2 gap = glm::abs(centre - other.centre) - half_size - other.half_size;
    return gap.x < 0 && gap.y < 0;
  }
};

/// Above the ring, or as near to that as stays on the canvas.
Label place_label(const Canvas& canvas, std::string_view name, float height, Vec2 top_of_ring) {
  const Vec2 half_size(text_width(name, height) / 2 + height, height);
  return {glm::max(glm::min(top_of_ring - Vec2(0, height), canvas.size() - half_size), half_size), half_size};
}

void draw_label(Canvas& canvas, const Label& label, std::string_view name, Colour colour) {
  const float height = label.half_size.y;
  const Vec2 half_text(label.half_size.x - height, 0);
  canvas.line(label.centre - half_text, label.centre + half_text, 2 * height, {colour});
  draw_text(canvas, name, label.centre - half_text, height, palette::paper);
}

}  // namespace

float mark_size(std::size_t count) {
  // Together they cover about the same share of the picture, however many there are.
  constexpr float size_of_one = 110;
  return std::clamp(size_of_one / std::sqrt(static_cast<float>(count + 1)), smallest_mark, largest_mark);
}

void draw_ground(Canvas& canvas, const MapFrame& frame, const Theatre& theatre) {
  const GroundMap& map = theatre.terrain().map();
  std::vector<Colour> colours;
  for (const GroundDef& ground : theatre.mission().library.grounds) colours.push_back(colour_of(ground));
  const auto colour_at = [&](Vec2 pixel) {
    const glm::ivec2 cell(glm::clamp(frame.to_metres(pixel) / map.cell, Vec2(0), Vec2(map.width - 1, map.height - 1)));
    return colours[map.cells[cell.y * map.width + cell.x]];
  };

  // Every cell under a pixel is sampled, so that thin walls fade on a large map and do not vanish.
  const int samples = static_cast<int>(std::ceil(1 / (frame.pixels_per_metre * map.cell)));
  for (int row = 0; row < frame.height; ++row) {
    for (int column = 0; column < frame.width; ++column) {
      Colour sum(0);
      for (int sample = 0; sample < samples * samples; ++sample) {
        const glm::ivec2 within(sample % samples, sample / samples);
        sum += colour_at(Vec2(column, row) + (Vec2(within) + 0.5F) / static_cast<float>(samples));
      }
      canvas.paint(column, row, {sum / static_cast<float>(samples * samples)});
    }
  }
}

void draw_actors(Canvas& canvas, const MapFrame& frame, const Actors& actors, std::span<const Colour> colours) {
  const float size = mark_size(actors.count());
  for (int row = 0; row < actors.count(); ++row) {
    draw_actor(canvas, frame.to_pixels(actors.bodies.place(row)), size, colours[actors.bodies.team[row]]);
  }
}

void draw_spawns(Canvas& canvas, const MapFrame& frame, const MissionDef& mission, std::span<const Colour> colours) {
  constexpr float smallest = 4;
  constexpr float largest = 12;
  for (std::size_t team = 0; team < mission.teams.size(); ++team) {
    for (const SpawnDef& spawn : mission.teams[team].spawns) {
      const float size = std::clamp(spawn.radius * frame.pixels_per_metre / 2, smallest, largest);
      draw_spawn(canvas, frame.to_pixels(spawn.at), size, colours[team]);
    }
  }
}

void draw_points(Canvas& canvas, const MapFrame& frame, const Battle& battle, std::span<const Colour> colours) {
  const auto& points = battle.theatre().mission().capture_points;
  const auto colour_of_point = [&](std::size_t point) {
    const int owner = battle.state().points[point].owner;
    return owner == none ? palette::neutral : colours[battle.theatre().team_of(owner)];
  };
  const auto size_of = [&](std::size_t point) {
    return std::max(points[point].radius * frame.pixels_per_metre, smallest_point);
  };
  for (std::size_t point = 0; point < points.size(); ++point) {
    draw_capture_point(canvas, frame.to_pixels(points[point].at), size_of(point), colour_of_point(point));
  }
  if (points.size() > most_labels) return;

  const bool is_cramped = points.size() > most_large_labels || std::min(frame.width, frame.height) < least_roomy_side;
  const float height = is_cramped ? small_label_height : large_label_height;
  std::vector<Label> labels;
  for (std::size_t point = 0; point < points.size(); ++point) {
    const std::string& name = points[point].name;
    const Label label = place_label(canvas, name, height, frame.to_pixels(points[point].at) - Vec2(0, size_of(point)));
    if (std::ranges::any_of(labels, [&](const Label& other) { return label.overlaps(other); })) continue;
    labels.push_back(label);
    draw_label(canvas, label, name, colour_of_point(point));
  }
}

}  // namespace sitrep
