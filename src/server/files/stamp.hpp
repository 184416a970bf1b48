#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>

namespace sitrep::server {

/// Differs after a file is written, replaced, made or removed. All zero for a file that is not there.
struct Stamp {
  std::uint64_t inode = 0;
  std::uintmax_t size = 0;
  std::filesystem::file_time_type written{};
  std::int64_t unix_time = 0;

  bool operator==(const Stamp&) const = default;
};

Stamp stamp_of(const std::string& path);

/// By path.
using Stamps = std::map<std::string, Stamp>;

/// The same files as they are now.
Stamps restamped(Stamps stamps);

}  // namespace sitrep::server
