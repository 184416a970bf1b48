#pragma once

#include "battle/explain/explanation.hpp"
#include "battle/explain/hearing.hpp"

// An actor's remarks as sentences. The hearing must have a row.
namespace sitrep {

Section account_of_moving(const Hearing& hearing);
Section account_of_firing(const Hearing& hearing);

/// What it found when it last looked round.
std::vector<Sentence> account_of_looking(const Hearing& hearing);

}  // namespace sitrep
