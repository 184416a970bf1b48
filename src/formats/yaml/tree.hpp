#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.hpp"

namespace sitrep::yaml {

enum class Kind : std::uint8_t { null, scalar, list, map };

/// A small handle to a value in a Tree. Nodes never change, so an alias is just a copy of one.
struct Node {
  Kind kind = Kind::null;
  bool quoted = false;
  bool implied = false;  ///< Nobody wrote it: a `--set` path went through a key that was not there.
  std::uint32_t file = 0;
  int line = 0;
  int column = 0;
  std::uint32_t first = 0;  ///< Where its characters or its children start.
  std::uint32_t size = 0;
};

/// Holds the values of any number of YAML files. Adding to it invalidates the views that it gave out, but no Node.
class Tree {
 public:
  /// A null node that stands for the file as a whole.
  Node add_file(std::string name);
  /// These take their place in a file from `place`. A map's children are its keys and values in turn.
  Node add_scalar(Node place, std::string_view text);
  Node add_collection(Node place, Kind kind, std::span<const Node> children);

  /// Empty unless the node is a scalar.
  [[nodiscard]] std::string_view text(Node node) const;
  /// Empty unless the node is a list or a map.
  [[nodiscard]] std::span<const Node> children(Node node) const;
  /// The value of a map's key, or a null node.
  [[nodiscard]] Node find(Node map, std::string_view key) const;
  [[nodiscard]] Origin origin(Node node) const { return {files_[node.file], node.line, node.column}; }

  /// Calls `visit(key, value)` for each entry of a map.
  template <class Visit>
  void for_each_entry(Node map, const Visit& visit) const {
    if (map.kind != Kind::map) return;
    for (std::uint32_t key = map.first; key < map.first + map.size; key += 2) visit(nodes_[key], nodes_[key + 1]);
  }

 private:
  std::vector<std::shared_ptr<const std::string>> files_;
  std::vector<Node> nodes_;
  std::string characters_;
};

}  // namespace sitrep::yaml
