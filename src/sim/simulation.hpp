#pragma once

#include "command/commander.hpp"
#include "mind/avoidance.hpp"
#include "mind/route_desk.hpp"
#include "mind/thinker.hpp"
#include "rules/spawner.hpp"
#include "state/commands.hpp"

namespace sitrep {

/// The tick. It owns a battle's state; all else here is working memory, made afresh from that state at every step.
class Simulation {
 public:
  /// `workers` may be null. `events` are those that led to the state, if any.
  Simulation(const Theatre& theatre, const Navigator& navigator, Workers* workers, BattleState state, Events events);
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;

  void step(std::span<const Command> commands);

  [[nodiscard]] const BattleState& state() const { return state_; }
  [[nodiscard]] const Events& events() const { return events_; }
  [[nodiscard]] const std::vector<Trigger>& triggers() const { return triggers_; }
  [[nodiscard]] Inquiry& inquiry() { return inquiry_; }

 private:
  static constexpr std::size_t cache_line = 64;

  /// One thread's working memory.
  struct alignas(cache_line) Bench {
    Thinker thinker;
    PointLister lister;
    Router::Scratch routing;
    Nearby nearby;
  };

  /// One job's results, which are put together in the order of the jobs.
  struct alignas(cache_line) Yield {
    Thoughts thoughts;
    std::vector<Shot> shots;
    std::vector<Hit> hits;
  };

  void sort_rows();
  void index_neighbours();
  void sense_and_plan(const Scene& scene);
  void decide(const Scene& scene);
  void grant_and_avoid(const Scene& scene);
  void act(const Scene& scene);
  void score(const Scene& scene);
  void bury();

  [[nodiscard]] Chunks rows() const;
  [[nodiscard]] Workers* workers() const;

  const Theatre& theatre_;
  const Navigator& navigator_;
  Workers* workers_;
  BattleState state_;

  Events events_;
  std::vector<Trigger> triggers_;
  Inquiry inquiry_;

  Actors spare_actors_;
  Landmarks landmarks_;
  PlaceGrid by_side_;
  NeighbourIndex neighbours_;
  Swerves swerves_;
  Commander commander_;
  RouteDesk route_desk_;
  Spawner spawner_;
  std::vector<Bench> benches_;
  std::vector<Yield> yields_;
  std::vector<Hit> hits_;
  std::vector<Hit> fatal_hits_;
};

}  // namespace sitrep
