#pragma once

#include "battle/explain/explanation.hpp"
#include "battle/explain/hearing.hpp"

// What the subject had been told and what it knew, from the state and the recording.
namespace sitrep {

/// Who sent the squad where, and when. `assignment` is the decision that did so, if it was recorded.
std::vector<Sentence> account_of_task(const Hearing& hearing, RecordingFile& file,
                                      const std::optional<PastDecision>& assignment);

/// The actor's own order, and where it came from.
std::vector<Sentence> account_of_order(const Hearing& hearing, const RecordingFile& file);

/// What the side knew: the enemies round the hearing's row, nearest first, and the state of the squad's point.
std::vector<KnownEnemy> known_enemies(const Hearing& hearing);
std::vector<Sentence> account_of_knowledge(const Hearing& hearing);

/// Each of the squad's members, alive or awaited.
std::vector<Sentence> account_of_members(const Hearing& hearing);

}  // namespace sitrep
