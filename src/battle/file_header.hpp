#pragma once

#include "battle/database.hpp"

namespace sitrep {

inline constexpr std::size_t file_header_size = 100;

/// Throws a StorageFault unless a file of `size` bytes that starts with `header` is a whole one of this format. SQLite
/// itself has one message for every kind of fault here.
void check_header(std::string_view header, std::uint64_t size, const FileFormat& format);

}  // namespace sitrep
