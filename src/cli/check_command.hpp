#pragma once

#include "cli/command.hpp"

namespace sitrep {

Subcommand check_command();

}  // namespace sitrep
