#pragma once

#include <map>
#include <string>
#include <tl/expected.hpp>

namespace sitrep {

/// Bytes by section and name. On disk it is a SQLite database with one table, `parts(section, name, data)`, in which
/// each `data` is a zstd frame; `user_version` is the format, and the part `archive`/`checksum` covers all the others.
using Archive = std::map<std::string, std::map<std::string, std::string>>;

std::string pack(const Archive& archive);

/// On failure, says what is wrong with the file, in words that follow "which".
tl::expected<Archive, std::string> unpack(std::string_view bytes);

}  // namespace sitrep
