#pragma once

#include <memory>
#include <span>

#include "battle/loading.hpp"
#include "state/battle_state.hpp"
#include "state/commands.hpp"
#include "state/events.hpp"
#include "state/inquiry.hpp"

namespace sitrep {

class Simulation;
class Workers;

/// What a battle borrows from whoever runs it. Each must outlive the battle.
struct Host {
  Workers* workers = nullptr;            ///< Null for the calling thread alone. They never change the result.
  const Navigator* navigator = nullptr;  ///< Null for the mission's own terrain.
};

/// One fight of a mission:
///
///   Battle battle(open_mission({.path = "river.yaml"}, diagnostics), seed);
///   while (!battle.is_over()) {
///     battle.step();
///     for (const Event& event : battle.events()) report(event);
///   }
class Battle {
 public:
  /// Places the mission's units; `events` has their spawns.
  Battle(std::shared_ptr<const LoadedMission> mission, std::uint64_t seed, Host host = {});
  /// Goes on from a state of the same mission.
  Battle(std::shared_ptr<const LoadedMission> mission, BattleState state, Host host = {});
  Battle(Battle&& other) noexcept;
  Battle& operator=(Battle&& other) noexcept;
  ~Battle();

  /// Takes one tick. Once the battle is over it does nothing.
  void step(std::span<const Command> commands = {});

  /// What happened in the last step, and who pulled a trigger in it.
  [[nodiscard]] std::span<const Event> events() const;
  [[nodiscard]] std::span<const Trigger> triggers() const;

  /// From now on `decisions` has those that this actor, and the commander for its squad or for `squad`, made in the
  /// last step, and `remarks` has the actor's.
  void watch(ActorId actor, int squad = none);
  [[nodiscard]] std::span<const Decision> decisions() const;
  [[nodiscard]] std::span<const Remark> remarks() const;

  /// From now on `plans` has every decision of the last step that changed a squad's task.
  void keep_plans();
  [[nodiscard]] std::span<const Plan> plans() const;

  [[nodiscard]] const LoadedMission& mission() const { return *mission_; }
  [[nodiscard]] const std::shared_ptr<const LoadedMission>& shared_mission() const { return mission_; }
  [[nodiscard]] const Theatre& theatre() const { return mission_->theatre; }
  [[nodiscard]] const BattleState& state() const;
  [[nodiscard]] bool is_over() const { return state().ending != Ending::unfinished; }
  [[nodiscard]] double seconds() const { return theatre().seconds(state().tick); }

  /// Covers the whole state.
  [[nodiscard]] std::uint64_t hash() const;

 private:
  std::shared_ptr<const LoadedMission> mission_;
  std::unique_ptr<Simulation> simulation_;
};

}  // namespace sitrep
