#pragma once

#include "cli/command.hpp"

namespace sitrep {

Subcommand test_command();

}  // namespace sitrep
