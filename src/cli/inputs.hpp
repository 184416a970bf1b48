#pragma once

#include <filesystem>
#include <span>

#include "base/diagnostics.hpp"
#include "formats/mission/file_kind.hpp"
#include "formats/mission/load.hpp"

namespace sitrep {

struct InputFile {
  std::string path;
  bool is_named = false;  ///< The user gave this very file, and not a folder that holds it.
};

/// A YAML file of Sitrep's, read but not yet loaded.
struct Document {
  FileKind kind;
  MissionSource source;
};

/// The files in `paths`, and the YAML files and maps at any depth in its folders, by name. Hidden ones are left out.
std::vector<InputFile> find_inputs(std::span<const std::string> paths, Diagnostics& diagnostics);

/// Nothing if it cannot be read, or if it was only found in a folder and belongs to another program.
std::optional<Document> read_document(const InputFile& file, Diagnostics& diagnostics);

}  // namespace sitrep
