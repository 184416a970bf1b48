#include "server/files/stamp.hpp"

#include <sys/stat.h>

namespace sitrep::server {

Stamp stamp_of(const std::string& path) {
  struct stat facts{};
  if (stat(path.c_str(), &facts) != 0) return {};
  std::error_code gone;
  return {facts.st_ino, static_cast<std::uintmax_t>(facts.st_size), std::filesystem::last_write_time(path, gone),
          facts.st_mtime};
}

Stamps restamped(Stamps stamps) {
  for (auto& [path, stamp] : stamps) stamp = stamp_of(path);
  return stamps;
}

}  // namespace sitrep::server
