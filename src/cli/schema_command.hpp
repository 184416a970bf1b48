#pragma once

#include "cli/command.hpp"

namespace sitrep {

Command schema_command();
Command reference_command();

}  // namespace sitrep
