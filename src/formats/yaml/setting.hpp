#pragma once

#include "formats/yaml/tree.hpp"

namespace sitrep::yaml {

/// Returns `root` with `PATH=VALUE` applied, or as it was after a fault.
///
/// The path is keys joined by dots, and a list's items are numbered from 0: `units.2.at` or `units[2].at`. The value
/// replaces what was there, and `null` removes it. Other places that share the old value through an alias keep it.
Node apply_setting(Tree& tree, Node root, std::string_view setting, Diagnostics& diagnostics);

}  // namespace sitrep::yaml
