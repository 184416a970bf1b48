#pragma once

#include "battle/explain/explain.hpp"
#include "battle/explain/hearing.hpp"

namespace sitrep {

/// Finds the subject in the recording, without simulating. If it was not there at `tick`, the error says when it was.
Result<Witness> find_witness(Recording& recording, const Subject& subject, Tick tick);

}  // namespace sitrep
