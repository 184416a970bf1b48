#include "study/picture/picture.hpp"

#include <glm/common.hpp>

#include "study/picture/map_layers.hpp"
#include "study/picture/page.hpp"
#include "study/picture/palette.hpp"
#include "study/picture/symbols.hpp"

namespace sitrep {
namespace {

constexpr double seconds_per_sample = 0.25;

}  // namespace

Picture::Picture(const Battle& battle)
    : frame_(battle.theatre().terrain().map()),
      colours_(team_colours(battle.theatre().mission().teams)),
      ticks_per_sample_(battle.theatre().ticks(seconds_per_sample)),
      tracks_(frame_.width, frame_.height),
      deaths_(static_cast<std::size_t>(frame_.width) * frame_.height) {
  extend_tracks(battle.state().actors);
}

bool Picture::is_time_to_sample(const Battle& battle) const { return battle.state().tick % ticks_per_sample_ == 0; }

bool Picture::is_due(const Battle& battle) const { return is_time_to_sample(battle) || !battle.events().empty(); }

void Picture::observe(const Battle& battle) {
  for (const Event& event : battle.events()) {
    if (event.type != EventType::death) continue;
    extend_track(event.actor, event.team, event.place);
    const glm::ivec2 pixel(
        glm::clamp(frame_.to_pixels(event.place), Vec2(0), Vec2(frame_.width, frame_.height) - 1.0F));
    deaths_[pixel.y * frame_.width + pixel.x] = static_cast<std::uint8_t>(event.team + 1);
  }
  if (is_time_to_sample(battle)) extend_tracks(battle.state().actors);
}

std::string Picture::to_png(const Battle& battle) {
  extend_tracks(battle.state().actors);
  Canvas map(frame_.width, frame_.height, palette::paper);
  draw_ground(map, frame_, battle.theatre());
  tracks_.draw(map);
  draw_deaths(map);
  draw_actors(map, frame_, battle.state().actors, colours_);
  draw_spawns(map, frame_, battle.theatre().mission(), colours_);
  draw_points(map, frame_, battle, colours_);
  return lay_out_page(map, frame_.pixels_per_metre, battle, colours_).to_png();
}

void Picture::extend_tracks(const Actors& actors) {
  const Bodies& bodies = actors.bodies;
  for (int row = 0; row < actors.count(); ++row) extend_track(bodies.id[row], bodies.team[row], bodies.place(row));
}

void Picture::extend_track(ActorId actor, int team, Vec2 place) {
  if (actor.slot >= track_ends_.size()) track_ends_.resize(actor.slot + 1);
  TrackEnd& end = track_ends_[actor.slot];
  const Vec2 pixel = frame_.to_pixels(place);
  if (end.serial == actor.serial) tracks_.add(end.pixel, pixel, colours_[team]);
  end = {actor.serial, pixel};
}

void Picture::draw_deaths(Canvas& canvas) const {
  const float size = mark_size(deaths_.size() - std::ranges::count(deaths_, 0));
  for (int row = 0; row < frame_.height; ++row) {
    for (int column = 0; column < frame_.width; ++column) {
      const int team = deaths_[row * frame_.width + column] - 1;
      if (team != none) draw_death(canvas, Vec2(column, row) + 0.5F, size, colours_[team]);
    }
  }
}

}  // namespace sitrep
