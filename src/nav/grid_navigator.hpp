#pragma once

#include <memory>

#include "nav/navigator.hpp"

namespace sitrep {

/// The built-in navigator: a terrain, and a router for each width of body that walks on it.
class GridNavigator final : public Navigator {
 public:
  /// `terrain` must outlive it. Every trip asked of it must have one of `radii`.
  GridNavigator(const Terrain& terrain, std::span<const float> radii);

  [[nodiscard]] bool serves(float radius) const;
  [[nodiscard]] const Router& router(float radius) const;

  void look(std::span<const SightLine> lines, std::span<Sighting> sightings) const override;
  void can_walk(std::span<const Trip> trips, std::span<std::uint8_t> answers) const override;
  void estimate(std::span<const Trip> trips, std::span<float> lengths) const override;
  void find_routes(std::span<const Trip> trips, std::span<std::vector<Vec2>> routes,
                   Router::Scratch& scratch) const override;

 private:
  const Terrain& terrain_;
  std::vector<float> radii_;
  std::vector<std::unique_ptr<Router>> routers_;
};

}  // namespace sitrep
