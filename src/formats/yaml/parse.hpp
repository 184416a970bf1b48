#pragma once

#include <optional>

#include "formats/yaml/tree.hpp"

namespace sitrep::yaml {

/// Adds the one document in `text` to the tree, and returns its root. Aliases and `<<` merges are resolved, and every
/// key is a scalar that occurs once in its map. Returns nothing after a fault that leaves the rest unreadable.
///
/// `file` comes from Tree::add_file.
std::optional<Node> parse(Tree& tree, Node file, std::string_view text, Diagnostics& diagnostics);

}  // namespace sitrep::yaml
