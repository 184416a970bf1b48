#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "base/maths.hpp"
#include "state/ids.hpp"

namespace sitrep {

enum class EventType : std::uint8_t {
  spawn,       ///< `actor` of `team` and `unit_type` appeared at `place`, in `squad` if it has one.
  death,       ///< `actor` of `team` and `unit_type` was killed at `place` by `by` of `by_team`.
  capture,     ///< `team` took `point`.
  neutralise,  ///< `team` made an enemy's `point` neutral.
  task,        ///< `squad` of `team` was sent to `point`.
  reply,       ///< A command about `actor` was refused; `text` says why.
  end,         ///< The battle is over, won by `team` or by `none`; `text` is the reason.
};

constexpr auto names_of(EventType /*unused*/) {
  return std::to_array<std::string_view>({"spawn", "death", "capture", "neutralise", "task", "reply", "end"});
}

/// Something that happened. Each type sets the members that it names above, and leaves the rest as they are here.
struct Event {
  EventType type = EventType::end;
  Tick tick = 0;  ///< The battle's clock once the step that it happened in is over.
  ActorId actor;
  int team = none;
  int unit_type = none;
  int script_id = 0;
  Vec2 place{};
  ActorId by;
  int by_team = none;
  int squad = none;  ///< The squad's number within its team.
  int point = none;
  std::string_view text;  ///< A string literal.
};

using Events = std::vector<Event>;

/// An actor's wish to fire one shot now.
struct Trigger {
  ActorId shooter;
  int team = none;
  ActorId target;
  Vec3 muzzle{};
  Vec3 direction{};  ///< A unit vector that leads the target. The weapon's spread is not in it.
};

}  // namespace sitrep
