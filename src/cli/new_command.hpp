#pragma once

#include "cli/command.hpp"

namespace sitrep {

Command new_command();

}  // namespace sitrep
