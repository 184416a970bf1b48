#pragma once

#include "cli/command.hpp"

namespace sitrep {

Subcommand why_command();

}  // namespace sitrep
