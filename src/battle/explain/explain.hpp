#pragma once

#include <variant>

#include "battle/explain/explanation.hpp"
#include "battle/recording/recording.hpp"

namespace sitrep {

struct ActorSubject {
  std::uint32_t id = 0;
};

struct SquadSubject {
  std::string team;
  int number = 0;
};

using Subject = std::variant<ActorSubject, SquadSubject>;

/// Fights the seconds round `tick` again, and listens to the subject's decisions. If there is no such subject then, the
/// error says when there was.
Result<Explanation> explain(Recording& recording, const Subject& subject, Tick tick, Host host = {});

}  // namespace sitrep
