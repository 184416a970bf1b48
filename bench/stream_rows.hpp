#pragma once

#include "inputs.hpp"
#include "table.hpp"

namespace sitrep::bench {

/// Serves `boston-10k` on loopback, and counts what one viewer is sent: live and in replay, at 1× and at 64×.
void measure_stream(const Settings& settings, Table& table);

}  // namespace sitrep::bench
