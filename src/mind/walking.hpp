#pragma once

#include "mind/formation.hpp"

namespace sitrep {

/// Sends an actor towards a place at a speed until its next thought, which comes before it gets there.
void head_for(const Scene& scene, Minds& minds, int row, Vec2 place, float pace);

/// Keeps many actors on their routes at once. It keeps only working memory, so each thread has one.
class RouteFollower {
 public:
  /// Notes an actor that is `on_route`.
  void add(const Scene& scene, int row, const Travel& travel);

  /// Each actor that was added heads for the best place that it can walk straight to. One that finds none has strayed.
  void steer(const Scene& scene, Minds& minds);

 private:
  /// What a walker tries, best first.
  enum class Step : std::uint8_t { station_on_next_leg, next_corner, station, corner, rejoin, give_up };

  struct Walker {
    int row;
    Step step;
    std::optional<Station> station;
  };

  [[nodiscard]] static std::optional<Vec2> propose(const Scene& scene, Walker& walker, const Travel& travel);
  static void accept(const Scene& scene, Minds& minds, const Walker& walker, Vec2 place);

  std::vector<Walker> walkers_;
  std::vector<Trip> trips_;
  std::vector<std::uint8_t> answers_;
};

}  // namespace sitrep
