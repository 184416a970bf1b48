#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "base/choice.hpp"
#include "state/ids.hpp"

// What the deciding code says of itself when someone asks. None of it is state, and asking changes nothing.
namespace sitrep {

/// Which way a rule went. Each names the members of Remark that it sets.
enum class Reason : std::uint8_t {
  // Looking round.
  searched,  ///< There were `figure` enemies within the `limit` metres that it searched.
  hidden,    ///< A wall hid `other`.

  // Firing.
  unarmed,
  holds_fire,
  no_target,
  aiming,           ///< At `other`, `until` then.
  reloading,        ///< `until` then.
  between_shots,    ///< `until` then.
  target_dead,      ///< `other`.
  out_of_range,     ///< `other` was `figure` metres away, and its range is `limit`.
  wall_in_the_way,  ///< Of `other`.
  ally_in_the_way,  ///< `other` was.
  fired,            ///< At `other`. It can fire again from `until`.

  // Moving.
  at_post,
  regroups,
  no_way_nearer,  ///< It came to rest `figure` metres short of where it was sent.
  crowded_out,    ///< Likewise.
  awaits_route,
  lost_route,
  stalled,          ///< For `figure` checks in a row.
  stands_to_fight,  ///< `other`.
  sidesteps,        ///< To get a shot at `other`.
  closes_in,        ///< On `other`.
  on_route,         ///< At a pace of `figure`, where its top speed is `limit`.
  in_formation,     ///< Likewise, behind `other`.

  // Avoiding.
  swerved,  ///< It wanted a speed of `limit`, and its neighbours left it `figure` in that direction.
};

constexpr auto names_of(Reason /*unused*/) {
  return std::to_array<std::string_view>(
      {"searched",     "hidden",        "unarmed",         "holds_fire",    "no_target",       "aiming",
       "reloading",    "between_shots", "target_dead",     "out_of_range",  "wall_in_the_way", "ally_in_the_way",
       "fired",        "at_post",       "regroups",        "no_way_nearer", "crowded_out",     "awaits_route",
       "lost_route",   "stalled",       "stands_to_fight", "sidesteps",     "closes_in",       "on_route",
       "in_formation", "swerved"});
}

enum class Topic : std::uint8_t { looking, firing, moving, avoiding };

constexpr Topic topic_of(Reason reason) {
  if (reason < Reason::unarmed) return Topic::looking;
  if (reason < Reason::at_post) return Topic::firing;
  return reason < Reason::swerved ? Topic::moving : Topic::avoiding;
}

/// Where a Decision weighs options, a remark tells which way a plain rule went.
struct Remark {
  Reason reason{};
  ActorId other;
  float figure = 0;
  float limit = 0;
  Tick until = 0;
};

/// A decision that gave a squad a new task.
struct Plan {
  int squad = none;
  Decision decision;
};

/// Who is being asked about, and the answers from the last step.
struct Inquiry {
  ActorId actor;
  int squad = none;  ///< Besides the actor's own.
  bool keeps_plans = false;

  DecisionLog decisions;
  std::vector<Remark> remarks;
  std::vector<Plan> plans;
};

}  // namespace sitrep
