#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace sitrep {

enum class FileKind : std::uint8_t { mission, content, test };

constexpr auto names_of(FileKind /*unused*/) { return std::to_array<std::string_view>({"mission", "content", "test"}); }

bool is_yaml(const std::filesystem::path& path);
bool is_map(const std::filesystem::path& path);

/// What a YAML file is meant to be, going by its outermost keys. Nothing if it is valid YAML with none of Sitrep's
/// keys, as the files of other programs are. A broken one counts as a mission, and loading it says what is wrong.
std::optional<FileKind> kind_of_file(std::string_view text);

}  // namespace sitrep
