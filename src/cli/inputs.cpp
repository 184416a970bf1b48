#include "cli/inputs.hpp"

#include <algorithm>

#include "formats/text/read_file.hpp"

namespace sitrep {
namespace {

void add_folder(const std::string& folder, std::vector<InputFile>& files, Diagnostics& diagnostics) {
  const std::ptrdiff_t first = std::ssize(files);
  std::error_code fault;
  for (std::filesystem::recursive_directory_iterator entry(folder, fault); entry != end(entry);
       entry.increment(fault)) {
    const std::filesystem::path& path = entry->path();
    if (path.filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (std::error_code unknown; (is_yaml(path) || is_map(path)) && !entry->is_directory(unknown)) {
      files.push_back({path});
    }
  }
  if (fault) diagnostics.error(Origin::of_file(folder), "cannot list all of this folder: " + fault.message());
  std::ranges::sort(files.begin() + first, files.end(), {}, &InputFile::path);
}

}  // namespace

std::vector<InputFile> find_inputs(std::span<const std::string> paths, Diagnostics& diagnostics) {
  std::vector<InputFile> files;
  for (const std::string& path : paths) {
    if (std::error_code unknown; std::filesystem::is_directory(path, unknown)) {
      add_folder(path, files, diagnostics);
    } else {
      files.push_back({path, true});
    }
  }
  return files;
}

std::optional<Document> read_document(const InputFile& file, Diagnostics& diagnostics) {
  auto text = read_file(file.path);
  if (!text) {
    diagnostics.error(Origin::of_file(file.path), "cannot read it: " + text.error());
    return std::nullopt;
  }
  const std::optional<FileKind> kind = kind_of_file(*text);
  if (!kind && !file.is_named) return std::nullopt;
  Document document{kind.value_or(FileKind::mission), {file.path}};
  document.source.files.emplace(file.path, std::move(*text));
  return document;
}

}  // namespace sitrep
