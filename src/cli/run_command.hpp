#pragma once

#include "cli/command.hpp"

namespace sitrep {

Subcommand run_command();

}  // namespace sitrep
