#include "formats/yaml/setting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "base/limits.hpp"
#include "formats/text/wording.hpp"
#include "formats/yaml/parse.hpp"

namespace sitrep::yaml {
namespace {

using Path = std::span<const std::string>;

std::vector<std::string> split_path(std::string_view path) {
  std::vector<std::string> steps(1);
  for (const char character : path) {
    if (character == '.' || character == '[') {
      steps.emplace_back();
    } else if (character != ']') {
      steps.back() += character;
    }
  }
  return steps;
}

/// Copies the nodes along a path, with a new value at its end.
struct Replacement {
  Tree& tree;
  Node place;
  Node value;

  Result<Node> within(Node node, Path path) {
    if (path.empty()) return value;
    if (node.kind == Kind::list) return within_list(node, path);
    if (node.kind != Kind::scalar) return within_map(node, path);
    return failure(tree.origin(place), fmt::format("{} is a single value with no {} inside it; shorten the path",
                                                   in_quotes(tree.text(node)), in_quotes(path.front())));
  }

  [[nodiscard]] bool removes(Path path) const { return path.size() == 1 && value.kind == Kind::null; }

  [[nodiscard]] std::vector<Node> children_of(Node node) const {
    const auto children = tree.children(node);
    return {children.begin(), children.end()};
  }

  Result<Node> within_list(Node list, Path path) {
    std::vector<Node> items = children_of(list);
    const std::string& step = path.front();
    std::uint32_t index = 0;
    const auto [end, fault] = std::from_chars(step.data(), step.data() + step.size(), index);
    if (fault != std::errc{} || end != step.data() + step.size() || index >= items.size()) {
      return failure(tree.origin(place),
                     fmt::format("the list has no item {}; it has {}, numbered from 0", in_quotes(step), items.size()));
    }
    return within(items[index], path.subspan(1)).map([&](Node item) {
      items[index] = item;
      if (removes(path)) items.erase(items.begin() + index);
      return tree.add_collection(list, Kind::list, items);
    });
  }

  Result<Node> within_map(Node map, Path path) {
    std::vector<Node> entries = children_of(map);
    std::uint32_t key = 0;
    while (key < entries.size() && tree.text(entries[key]) != path.front()) key += 2;
    const bool is_new = key == entries.size();
    if (is_new) {
      Node implied = place;
      implied.implied = true;
      entries.insert(entries.end(), {tree.add_scalar(place, path.front()), implied});
    }
    return within(entries[key + 1], path.subspan(1)).map([&](Node child) {
      // Removing a key that is not there leaves it implied, for the reader to judge: it may be misspelt.
      if (!removes(path)) {
        entries[key + 1] = child;
      } else if (!is_new) {
        entries.erase(entries.begin() + key, entries.begin() + key + 2);
      }
      return tree.add_collection(map, Kind::map, entries);
    });
  }
};

}  // namespace

Node apply_setting(Tree& tree, Node root, std::string_view setting, Diagnostics& diagnostics) {
  const std::size_t equals = setting.find('=');
  const std::string_view path = setting.substr(0, equals);
  const Node place = tree.add_file(fmt::format("--set {}", path));
  const std::vector<std::string> steps = split_path(path);
  if (equals == std::string_view::npos || steps.size() > limits::nesting ||
      std::ranges::any_of(steps, &std::string::empty)) {
    diagnostics.error(tree.origin(place), "a setting is PATH=VALUE, such as teams.red.bots.count=20");
    return root;
  }
  const std::optional<Node> value = parse(tree, place, setting.substr(equals + 1), diagnostics);
  if (!value) return root;
  const Result<Node> changed = Replacement{tree, place, *value}.within(root, steps);
  if (!changed) diagnostics.add(changed.error());
  return changed.value_or(root);
}

}  // namespace sitrep::yaml
