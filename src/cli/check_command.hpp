#pragma once

#include "cli/command.hpp"

namespace sitrep {

Command check_command();

}  // namespace sitrep
