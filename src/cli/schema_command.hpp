#pragma once

#include "cli/command.hpp"

namespace sitrep {

Subcommand schema_command();
Subcommand reference_command();

}  // namespace sitrep
