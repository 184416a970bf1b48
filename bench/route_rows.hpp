#pragma once

#include "inputs.hpp"
#include "table.hpp"

namespace sitrep::bench {

/// Times the router beside Boost's A* on every scenario file among the maps, and judges its routes.
void time_routes(const Settings& settings, Table& table);

}  // namespace sitrep::bench
