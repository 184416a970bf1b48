#include "formats/text/read_file.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>
#include <fstream>

namespace sitrep {

tl::expected<std::string, std::string> read_file(const std::string& path, std::size_t most_bytes) {
  constexpr std::size_t chunk = std::size_t{1} << 16;
  constexpr std::size_t megabyte = std::size_t{1} << 20;
  const auto too_large = tl::unexpected(fmt::format("it is larger than the limit of {} MB", most_bytes / megabyte));

  std::string bytes;
  std::error_code has_no_size;
  if (const auto size = std::filesystem::file_size(path, has_no_size); !has_no_size) {
    if (size > most_bytes) return too_large;
    bytes.reserve(size + chunk);
  }
  std::ifstream file(path, std::ios::binary);
  while (file && bytes.size() <= most_bytes) {
    const std::size_t filled = bytes.size();
    bytes.resize(filled + chunk);
    file.read(&bytes[filled], chunk);
    bytes.resize(filled + file.gcount());
  }
  if (bytes.size() > most_bytes) return too_large;
  if (!file.eof()) return tl::unexpected(std::generic_category().message(errno));
  return bytes;
}

}  // namespace sitrep
