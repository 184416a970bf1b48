#pragma once

#include "cli/command.hpp"

namespace sitrep {

Subcommand new_command();

}  // namespace sitrep
