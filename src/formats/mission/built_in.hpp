#pragma once

#include <span>
#include <string_view>

namespace sitrep {

struct BuiltInFile {
  std::string_view name;
  std::string_view text;
};

/// The files of content/, which cmake/embed.cmake compiles into the program.
std::span<const BuiltInFile> built_in_content();

/// The one mission that `sitrep new` starts from.
std::span<const BuiltInFile> starter_mission();

}  // namespace sitrep
