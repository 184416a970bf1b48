#include "formats/mission/load.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "formats/mission/built_in.hpp"
#include "formats/mission/prune.hpp"
#include "formats/mission/resolve.hpp"
#include "formats/mission/validate.hpp"
#include "formats/terrain/ground_map.hpp"
#include "formats/text/read_file.hpp"
#include "formats/text/wording.hpp"
#include "formats/yaml/parse.hpp"
#include "formats/yaml/record_reader.hpp"
#include "formats/yaml/setting.hpp"

namespace sitrep {
namespace {

constexpr std::string_view built_in_folder = "<built-in>/";
constexpr std::string_view start_of_a_save = "SQLite format 3";

/// Reads the files of one source, and keeps each in it. The diagnostics must hold no earlier faults.
class Loader {
 public:
  Loader(MissionSource& source, Diagnostics& diagnostics) : source_(source), diagnostics_(diagnostics) {}

  std::optional<MissionDef> read_mission() {
    std::optional<yaml::Node> root = parse(source_.path, Origin::of_file(source_.path));
    if (!root) return std::nullopt;
    for (const std::string& setting : source_.settings) root = apply_setting(tree_, *root, setting, diagnostics_);

    MissionDef mission;
    mission.name = std::filesystem::path(source_.path).stem().string();
    mission.library = read_built_in_content();
    for (const Reference& file : content_files(*root))
      read_content(path_beside(source_.path, file.name), file.origin, mission.library);
    yaml::RecordReader(tree_, diagnostics_).read(*root, {}, mission);
    root_ = *root;
    return mission;
  }

  /// Whether the mission that was read has no fault under `terrain`.
  [[nodiscard]] bool has_sound_terrain() const {
    Diagnostics found;
    TerrainDef terrain;
    yaml::RecordReader(tree_, found).read(tree_.find(root_, "terrain"), {}, terrain);
    return found.error_count() == 0;
  }

  TestFileDef read_test_file() {
    TestFileDef tests;
    const std::optional<yaml::Node> root = parse(source_.path, Origin::of_file(source_.path));
    if (root) yaml::RecordReader(tree_, diagnostics_).read(*root, {}, tests);
    return tests;
  }

  ContentDef read_built_in_content() {
    const auto is_built_in = [](const auto& file) { return file.first.starts_with(built_in_folder); };
    if (std::ranges::none_of(source_.files, is_built_in)) {
      for (const auto& [name, text] : built_in_content())
        source_.files.emplace(std::string(built_in_folder) += name, text);
    }
    ContentDef content;
    for (const auto& file : source_.files) {
      if (is_built_in(file)) read_content(file.first, {}, content);
    }
    return content;
  }

  void read_content(const std::string& name, const Origin& named_at, ContentDef& content) {
    const std::optional<yaml::Node> root = parse(name, named_at);
    if (!root) return;
    ContentFileDef file{.library = std::move(content)};
    yaml::RecordReader(tree_, diagnostics_).read(*root, {}, file);
    content = std::move(file.library);
  }

  std::optional<Grid> read_map(const Reference& file) {
    if (file.name.empty()) return std::nullopt;
    const std::string name = path_beside(source_.path, file.name);
    const std::string* text = fetch(name, file.origin, most_grid_bytes);
    return text == nullptr ? std::nullopt : read_grid(*text, Origin::of_file(name), diagnostics_);
  }

 private:
  /// They lie beneath the mission's own keys, so they are needed before it is read. Reading it reports their faults.
  [[nodiscard]] std::vector<Reference> content_files(yaml::Node root) const {
    Diagnostics unheard;
    std::vector<Reference> files;
    yaml::RecordReader(tree_, unheard).read(tree_.find(root, "content"), {}, files);
    std::erase_if(files, [](const Reference& file) { return file.name.empty(); });
    return files;
  }

  const std::string* fetch(const std::string& name, const Origin& named_at, std::size_t most_bytes) {
    if (const auto kept = source_.files.find(name); kept != source_.files.end()) return &kept->second;
    if (const auto why = source_.refusal ? source_.refusal(name) : std::nullopt) {
      diagnostics_.error(named_at, fmt::format("will not read \"{}\": {}", name, *why));
      return nullptr;
    }
    auto bytes = read_file(name, most_bytes);
    if (bytes) return &source_.files.emplace(name, std::move(*bytes)).first->second;
    diagnostics_.error(named_at, fmt::format("cannot read \"{}\": {}{}", name, bytes.error(),
                                             name == source_.path ? "" : "; paths start from the mission's folder"));
    return nullptr;
  }

  std::optional<yaml::Node> parse(const std::string& name, const Origin& named_at) {
    const std::string* text = fetch(name, named_at, limits::text_bytes);
    if (text == nullptr) return std::nullopt;
    if (text->starts_with(start_of_a_save)) {
      diagnostics_.error(
          Origin::of_file(name),
          "this looks like a save, not YAML; give it to sitrep run --resume, or if it is a recording to sitrep serve");
      return std::nullopt;
    }
    const std::optional<yaml::Node> root = yaml::parse(tree_, tree_.add_file(name), *text, diagnostics_);
    if (!root || root->kind == yaml::Kind::map) return root;
    diagnostics_.error(tree_.origin(*root),
                       fmt::format("the file {}; missions and content are YAML that starts with format: 1",
                                   root->kind == yaml::Kind::null ? "is empty" : "has no keys"));
    return std::nullopt;
  }

  MissionSource& source_;
  Diagnostics& diagnostics_;
  yaml::Tree tree_;
  yaml::Node root_;
};

/// Takes a mission whose references are resolved the rest of the way.
std::optional<Mission> complete_mission(MissionDef def, MissionSource source, Diagnostics& diagnostics) {
  validate(def, diagnostics);
  const std::optional<Grid> grid = Loader(source, diagnostics).read_map(def.terrain.grid);
  if (diagnostics.error_count() > 0) return std::nullopt;
  number_sides(def);
  GroundMap ground = lay_out_ground(def.terrain, grid, def.library.grounds, diagnostics);
  if (diagnostics.error_count() > 0) return std::nullopt;
  return Mission{std::move(def), std::move(ground), std::move(source)};
}

/// Hands `found` on to the caller's diagnostics, and returns whether it is free of errors.
bool pass_on(const Diagnostics& found, Diagnostics& diagnostics) {
  for (const Diagnostic& diagnostic : found.all()) diagnostics.add(diagnostic);
  return found.error_count() == 0;
}

}  // namespace

std::optional<Mission> load_mission(MissionSource source, Diagnostics& diagnostics) {
  Diagnostics found;
  std::optional<Mission> mission;
  if (std::optional<MissionDef> def = Loader(source, found).read_mission()) {
    resolve_references(*def, found);
    mission = complete_mission(std::move(*def), std::move(source), found);
  }
  pass_on(found, diagnostics);
  return mission;
}

std::optional<Mission> salvage_mission(MissionSource source) {
  Diagnostics known;
  Loader loader(source, known);
  std::optional<MissionDef> def = loader.read_mission();
  if (!def || is_flooded(known) || !loader.has_sound_terrain()) return std::nullopt;
  resolve_references(*def, known);
  if (!prune_faulty_parts(*def)) return std::nullopt;
  Diagnostics remaining;
  return complete_mission(std::move(*def), std::move(source), remaining);
}

std::optional<ContentDef> load_content(MissionSource source, Diagnostics& diagnostics) {
  Diagnostics found;
  Loader loader(source, found);
  ContentDef content = loader.read_built_in_content();
  loader.read_content(source.path, Origin::of_file(source.path), content);
  resolve_references(content, found);
  validate(content, found);
  if (!pass_on(found, diagnostics)) return std::nullopt;
  return content;
}

std::optional<TestFileDef> load_test_file(MissionSource source, Diagnostics& diagnostics) {
  Diagnostics found;
  TestFileDef tests = Loader(source, found).read_test_file();
  if (!pass_on(found, diagnostics)) return std::nullopt;
  return tests;
}

std::string path_beside(const std::string& owner, std::string name) {
  std::ranges::replace(name, '\\', '/');
  return (std::filesystem::path(owner).parent_path() / name).generic_string();
}

}  // namespace sitrep
