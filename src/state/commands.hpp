#pragma once

#include <variant>

#include "state/memory.hpp"

// All that enters a running battle. A command takes effect at the start of the step that it is passed to. One that
// cannot be obeyed changes nothing, and a `reply` event says why.
namespace sitrep {

/// Replaces an actor's orders. A squad's member obeys until its squad is given another task.
struct GiveOrder {
  ActorId actor;
  Order order;
};

/// Says where the host game's body for an actor is. From the first report on, Sitrep neither moves that body nor fires
/// its weapon: the host reads its intent and its triggers after each step.
struct ReportBody {
  ActorId actor;
  Vec3 position{};
  Vec2 velocity{};
};

/// Says that one of the host game's shots hit. It lands together with this tick's other hits.
struct ReportHit {
  ActorId actor;     ///< The victim.
  ActorId attacker;  ///< May be dead by now, or nobody.
  int attacker_team = none;
  float damage = 0;
};

using Command = std::variant<GiveOrder, ReportBody, ReportHit>;

}  // namespace sitrep
