#pragma once

#include "cli/command.hpp"

namespace sitrep {

Subcommand route_command();

}  // namespace sitrep
