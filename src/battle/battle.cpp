#include "battle/battle.hpp"

#include "battle/state_columns.hpp"
#include "sim/opening.hpp"
#include "sim/simulation.hpp"

namespace sitrep {
namespace {

std::unique_ptr<Simulation> simulate(const Theatre& theatre, Host host, BattleState state, Events events) {
  const Navigator& navigator = host.navigator != nullptr ? *host.navigator : theatre.navigator();
  return std::make_unique<Simulation>(theatre, navigator, host.workers, std::move(state), std::move(events));
}

}  // namespace

Battle::Battle(std::shared_ptr<const LoadedMission> mission, std::uint64_t seed, Host host)
    : mission_(std::move(mission)) {
  const StandardFloatMode mode;
  Events events;
  BattleState state = opening_state(theatre(), seed, events);
  simulation_ = simulate(theatre(), host, std::move(state), std::move(events));
}

Battle::Battle(std::shared_ptr<const LoadedMission> mission, BattleState state, Host host)
    : mission_(std::move(mission)) {
  const StandardFloatMode mode;
  simulation_ = simulate(theatre(), host, std::move(state), {});
}

Battle::Battle(Battle&& other) noexcept = default;
Battle& Battle::operator=(Battle&& other) noexcept = default;
Battle::~Battle() = default;

void Battle::step(std::span<const Command> commands) { simulation_->step(commands); }

std::span<const Event> Battle::events() const { return simulation_->events(); }

std::span<const Trigger> Battle::triggers() const { return simulation_->triggers(); }

void Battle::watch(ActorId actor, int squad) {
  simulation_->inquiry().actor = actor;
  simulation_->inquiry().squad = squad;
}

std::span<const Decision> Battle::decisions() const { return simulation_->inquiry().decisions; }

std::span<const Remark> Battle::remarks() const { return simulation_->inquiry().remarks; }

void Battle::keep_plans() { simulation_->inquiry().keeps_plans = true; }

std::span<const Plan> Battle::plans() const { return simulation_->inquiry().plans; }

const BattleState& Battle::state() const { return simulation_->state(); }

std::uint64_t Battle::hash() const { return hash_of(to_columns(state())); }

}  // namespace sitrep
