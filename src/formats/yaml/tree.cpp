#include "formats/yaml/tree.hpp"

namespace sitrep::yaml {

Node Tree::add_file(std::string name) {
  files_.push_back(std::make_shared<const std::string>(std::move(name)));
  return {.file = static_cast<std::uint32_t>(files_.size() - 1)};
}

Node Tree::add_scalar(Node place, std::string_view text) {
  place.kind = Kind::scalar;
  place.first = static_cast<std::uint32_t>(characters_.size());
  place.size = static_cast<std::uint32_t>(text.size());
  characters_ += text;
  return place;
}

Node Tree::add_collection(Node place, Kind kind, std::span<const Node> children) {
  place.kind = kind;
  place.first = static_cast<std::uint32_t>(nodes_.size());
  place.size = static_cast<std::uint32_t>(children.size());
  nodes_.insert(nodes_.end(), children.begin(), children.end());
  return place;
}

std::string_view Tree::text(Node node) const {
  if (node.kind != Kind::scalar) return {};
  return std::string_view(characters_).substr(node.first, node.size);
}

std::span<const Node> Tree::children(Node node) const {
  if (node.kind != Kind::list && node.kind != Kind::map) return {};
  return std::span(nodes_).subspan(node.first, node.size);
}

Node Tree::find(Node map, std::string_view key) const {
  Node found{.file = map.file};
  for_each_entry(map, [&](Node name, Node value) {
    if (text(name) == key) found = value;
  });
  return found;
}

}  // namespace sitrep::yaml
