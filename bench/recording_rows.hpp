#pragma once

#include "inputs.hpp"
#include "table.hpp"

namespace sitrep::bench {

/// What a recording costs to write, to keep and to ask.
void time_recordings(const Settings& settings, Table& table);

}  // namespace sitrep::bench
