#include "server/files/served_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "formats/mission/file_kind.hpp"
#include "formats/text/wording.hpp"
#include "server/built_in.hpp"
#include "server/http/exchange.hpp"
#include "server/limits.hpp"

namespace sitrep::server {
namespace {

namespace fs = std::filesystem;

bool is_mission(const BuiltInFile& file) { return is_yaml(file.name) && kind_of_file(file.text) == FileKind::mission; }

std::string id_of(const BuiltInFile& sample) { return std::string(sample_prefix) += sample.name; }

Recipe sample_recipe(std::string_view id) {
  if (std::ranges::count(list_samples(), id) == 0)
    throw Refusal(Code::not_found, "there is no mission " + in_quotes(id));
  MissionSource source{.path = std::string(id)};
  for (const BuiltInFile& file : sample_missions()) {
    if (id_of(file) == id || !is_mission(file)) source.files.emplace(id_of(file), file.text);
  }
  return {std::move(source), Reach::held};
}

}  // namespace

ServedFolder::ServedFolder(fs::path path) : path_(std::move(path)) {
  std::error_code fault;
  real_path_ = fs::canonical(path_ / ".", fault);
  if (fault)
    throw std::runtime_error(fmt::format("cannot serve the folder \"{}\": {}", path_.string(), fault.message()));
}

void ServedFolder::allow(const fs::path& path) {
  std::error_code unknown;
  const std::lock_guard lock(mutex_);
  if (fs::path real = fs::canonical(path, unknown); !unknown) allowed_.insert(std::move(real));
}

std::string ServedFolder::admit(const fs::path& path) {
  allow(path);
  const std::lock_guard lock(mutex_);
  return *admitted_.insert(std::string(folder_prefix) += path.filename()).first;
}

/// It goes by the text alone, since what the disk makes of `..` tells which folders there are.
std::optional<std::string> ServedFolder::refusal_of_id(std::string_view id) const {
  const std::lock_guard lock(mutex_);
  const bool is_plain = id.find("/.") == std::string_view::npos && id.find("//") == std::string_view::npos;
  if (is_plain || admitted_.contains(id)) return std::nullopt;
  return "it may be hidden or outside the served folder, as a part of it is empty or starts with a dot";
}

std::optional<std::string> ServedFolder::refusal(const std::string& path) const {
  // The system would stop reading the path there, and open another file than the one that was checked.
  if (path.find('\0') != std::string::npos) return "its name holds a null character";
  std::error_code fault;
  const fs::path real = fs::weakly_canonical(fs::absolute(path, fault), fault);
  const std::lock_guard lock(mutex_);
  const bool is_inside = std::ranges::mismatch(real_path_, real).in1 == real_path_.end();
  if (fault || !(is_inside || allowed_.contains(real))) {
    return "it is outside the served folder; serve a folder that holds it, or name the mission on the command line";
  }
  // Reading a pipe would never end.
  if (fs::is_other(real, fault)) return "it is not an ordinary file";
  return std::nullopt;
}

std::string ServedFolder::path_of(std::string_view id) const {
  if (id.starts_with(folder_prefix)) {
    const fs::path path = path_ / id.substr(folder_prefix.size());
    std::optional<std::string> why = refusal_of_id(id);
    if (!why) why = refusal(path);
    if (why) {
      throw Refusal(Code::forbidden, fmt::format("will not read {}: {}", in_quotes(id), *why));
    }
    if (std::error_code unknown; fs::is_regular_file(path, unknown)) return path;
  }
  throw Refusal(Code::not_found, fmt::format("there is no {} on this server", in_quotes(id)));
}

Recipe ServedFolder::recipe_of(std::string_view id) const {
  return id.starts_with(sample_prefix) ? sample_recipe(id) : Recipe{{.path = path_of(id)}, Reach::folder};
}

std::optional<Mission> ServedFolder::load(Recipe recipe, Stamps& stamps, Diagnostics& diagnostics) {
  const auto refuse_all = [](const std::string& /*path*/) {
    return std::optional<std::string>("a sample or a recording can name only the files that it holds");
  };
  recipe.source.refusal = [&, reach = recipe.reach](const std::string& path) {
    if (reach == Reach::held) return refuse_all(path);
    if (reach == Reach::anywhere) allow(path);
    std::optional<std::string> why = reach == Reach::folder ? refusal(path) : std::nullopt;
    if (!why) stamps[path] = stamp_of(path);
    return why;
  };
  std::optional<Mission> mission = load_mission(std::move(recipe.source), diagnostics);
  if (mission) mission->source.refusal = refuse_all;
  return mission;
}

std::vector<std::string> ServedFolder::list() const {
  std::vector<std::string> ids;
  int budget = limits::folder_entries;
  for (std::deque<fs::path> folders{real_path_}; !folders.empty(); folders.pop_front()) {
    std::error_code unreadable;
    for (fs::directory_iterator entry(folders.front(), unreadable); entry != end(entry) && budget-- > 0;
         entry.increment(unreadable)) {
      if (entry->path().filename().string().starts_with('.')) continue;
      if (std::error_code unknown; entry->is_regular_file(unknown)) {
        if (entry->is_symlink(unknown) && refusal(entry->path())) continue;
        ids.push_back(std::string(folder_prefix) += entry->path().lexically_relative(real_path_));
      } else if (entry->is_directory(unknown) && !entry->is_symlink(unknown)) {
        folders.push_back(entry->path());
      }
    }
  }
  std::ranges::sort(ids, {}, [](std::string_view id) { return std::pair(std::ranges::count(id, '/'), id); });
  return ids;
}

std::vector<std::string> list_samples() {
  std::vector<std::string> ids;
  for (const BuiltInFile& file : sample_missions()) {
    if (is_mission(file)) ids.push_back(id_of(file));
  }
  return ids;
}

}  // namespace sitrep::server
