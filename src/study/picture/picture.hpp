#pragma once

#include "study/picture/map_frame.hpp"
#include "study/picture/track_layer.hpp"
#include "study/run/fight.hpp"

namespace sitrep {

/// Gathers a battle's tracks and deaths as it goes, in memory that does not grow with time, and draws them on its map.
class Picture : public Observer {
 public:
  explicit Picture(const Battle& battle);

  [[nodiscard]] bool is_due(const Battle& battle) const override;
  void observe(const Battle& battle) override;

  /// The bytes of a PNG file of the battle so far.
  [[nodiscard]] std::string to_png(const Battle& battle);

 private:
  struct TrackEnd {
    std::uint32_t serial = 0;
    Vec2 pixel{};
  };

  [[nodiscard]] bool is_time_to_sample(const Battle& battle) const;
  void extend_tracks(const Actors& actors);
  void extend_track(ActorId actor, int team, Vec2 place);
  void draw_deaths(Canvas& canvas) const;

  MapFrame frame_;
  std::vector<Colour> colours_;
  Tick ticks_per_sample_;
  TrackLayer tracks_;
  std::vector<TrackEnd> track_ends_;  ///< By the actor's slot.
  std::vector<std::uint8_t> deaths_;  ///< For each pixel, 0 or one more than the team that last lost someone there.
};

}  // namespace sitrep
