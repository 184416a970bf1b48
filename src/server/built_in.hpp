#pragma once

#include "formats/mission/built_in.hpp"

namespace sitrep {

/// The files of missions/.
std::span<const BuiltInFile> sample_missions();

/// What Vite makes of web/: `index.html` and `assets/…`.
std::span<const BuiltInFile> viewer_files();

}  // namespace sitrep
