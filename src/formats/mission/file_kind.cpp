#include "formats/mission/file_kind.hpp"

#include <algorithm>

#include "defs/keys.hpp"
#include "defs/mission.hpp"
#include "formats/yaml/parse.hpp"

namespace sitrep {
namespace {

std::string extension_of(const std::filesystem::path& path) {
  std::string extension = path.extension();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return extension;
}

}  // namespace

bool is_yaml(const std::filesystem::path& path) {
  return extension_of(path) == ".yaml" || extension_of(path) == ".yml";
}

bool is_map(const std::filesystem::path& path) { return extension_of(path) == ".map"; }

std::optional<FileKind> kind_of_file(std::string_view text) {
  yaml::Tree tree;
  Diagnostics unheard;
  const std::optional<yaml::Node> root = yaml::parse(tree, tree.add_file({}), text, unheard);
  if (!root) return FileKind::mission;
  std::vector<std::string_view> keys;
  tree.for_each_entry(*root, [&](yaml::Node key, yaml::Node /*value*/) { keys.push_back(tree.text(key)); });
  const auto has_any = [&](const std::vector<std::string_view>& wanted) {
    return std::ranges::find_first_of(keys, wanted) != keys.end();
  };

  if (has_any({"terrain", "teams"})) return FileKind::mission;
  if (has_any({"mission"})) return FileKind::test;
  if (has_any({"expect", "units", "capture_points"})) return FileKind::mission;
  if (has_any(keys_of(ContentDef{}))) return FileKind::content;
  if (has_any({"format"})) return FileKind::mission;
  return std::nullopt;
}

}  // namespace sitrep
