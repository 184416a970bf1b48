#pragma once

#include "cli/command.hpp"

namespace sitrep {

Subcommand serve_command();

}  // namespace sitrep
