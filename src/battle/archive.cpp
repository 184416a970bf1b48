#include "battle/archive.hpp"

#include <fmt/core.h>

#include "battle/compression.hpp"
#include "battle/database.hpp"
#include "battle/state_columns.hpp"

namespace sitrep {
namespace {

/// The largest battle unpacks to well under this.
constexpr std::uint64_t most_bytes = std::uint64_t{2} << 30;

std::string checksum_of(const Archive& archive) {
  std::string sums;
  for (const auto& [section, parts] : archive) {
    if (!parts.empty()) sums += fmt::format("{} {:016x}\n", section, hash_of(parts));
  }
  return sums;
}

}  // namespace

std::string pack(const Archive& archive) {
  Database database = Database::in_memory();
  database.mark_as(save_file);
  database.execute("CREATE TABLE parts (section TEXT NOT NULL, name TEXT NOT NULL, data BLOB NOT NULL)");
  Statement insert = database.prepare("INSERT INTO parts VALUES (?, ?, ?)");
  for (const auto& [section, parts] : archive) {
    for (const auto& [name, bytes] : parts) insert.run(section, name, Blob{compress(bytes)});
  }
  insert.run("archive", "checksum", Blob{compress(checksum_of(archive))});
  return database.image();
}

tl::expected<Archive, std::string> unpack(std::string_view bytes) {
  try {
    const Database database = Database::to_read_bytes(bytes, save_file);
    Archive archive;
    std::uint64_t bytes_left = most_bytes;
    for (Statement row = database.query("SELECT section, name, data FROM parts"); row.next();) {
      archive[std::string(row.bytes(0))][std::string(row.bytes(1))] = decompress(row.bytes(2), bytes_left);
    }
    const std::string checksum = std::move(archive["archive"]["checksum"]);
    archive.erase("archive");
    if (checksum.empty() || checksum != checksum_of(archive)) throw_damaged("its contents do not match its checksum");
    return archive;
  } catch (const StorageFault& fault) {
    return tl::unexpected<std::string>(fault.what());
  }
}

}  // namespace sitrep
