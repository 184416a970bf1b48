#include "battle/file_header.hpp"

#include <fmt/core.h>

#include <utility>

namespace sitrep {

void check_header(std::string_view header, std::uint64_t size, const FileFormat& format) {
  constexpr std::string_view magic = "SQLite format 3";
  constexpr std::size_t page_size_at = 16;
  constexpr std::size_t journal_kind_at = 18;
  constexpr std::size_t page_count_at = 28;
  constexpr std::size_t user_version_at = 60;
  constexpr std::size_t application_id_at = 68;
  constexpr std::uint64_t write_ahead_log = 2;
  const auto number = [&](std::size_t at, std::size_t bytes) {
    std::uint64_t value = 0;
    for (const char byte : header.substr(at, bytes)) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
  };
  const std::string foreign = fmt::format("is not a Sitrep {}", format.noun);

  if (header.empty()) throw StorageFault("is empty");
  if (!magic.starts_with(header.substr(0, magic.size()))) throw StorageFault(foreign);
  if (size < file_header_size) throw StorageFault(fmt::format("is truncated: it has only {} bytes", size));
  if (const std::uint64_t id = number(application_id_at, 4); id != format.application_id) {
    for (const FileFormat& other : {save_file, recording_file}) {
      if (id == other.application_id) throw StorageFault(fmt::format("is a {}, not a {}", other.noun, format.noun));
    }
    throw StorageFault(foreign);
  }
  if (const std::uint64_t version = number(user_version_at, 4); std::cmp_greater(version, format.version)) {
    throw StorageFault(fmt::format("has {} format {}, and this version reads up to {}; use a newer Sitrep", format.noun,
                                   version, format.version));
  }
  // The last pages of a file that is being written may be in its log.
  const std::uint64_t whole = number(page_size_at, 2) * number(page_count_at, 4);
  if (size < whole && number(journal_kind_at, 1) != write_ahead_log) {
    throw StorageFault(fmt::format("is truncated: it has {} of its {} bytes", size, whole));
  }
}

}  // namespace sitrep
