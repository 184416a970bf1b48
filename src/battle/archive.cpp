#include "battle/archive.hpp"

#include <fmt/core.h>
#include <sqlite3.h>
#include <zstd.h>

#include <memory>
#include <optional>
#include <stdexcept>

#include "battle/state_columns.hpp"

namespace sitrep {
namespace {

constexpr std::uint32_t application_id = 0x53495453;  // "SITS"
constexpr int compression_level = 1;
/// The largest battle unpacks to well under this.
constexpr std::uint64_t most_bytes = std::uint64_t{2} << 30;

using Database = std::unique_ptr<sqlite3, decltype(&sqlite3_close)>;
using Statement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

/// For calls that fail only when memory runs out.
void require(bool succeeded) {
  if (!succeeded) throw std::bad_alloc();
}

Database open_in_memory() {
  sqlite3* handle = nullptr;
  const int status = sqlite3_open(":memory:", &handle);
  Database database(handle, sqlite3_close);
  require(status == SQLITE_OK);
  return database;
}

Statement prepare(const Database& database, const char* sql) {
  sqlite3_stmt* handle = nullptr;
  sqlite3_prepare_v2(database.get(), sql, -1, &handle, nullptr);
  return {handle, sqlite3_finalize};
}

std::string checksum_of(const Archive& archive) {
  std::string sums;
  for (const auto& [section, parts] : archive) {
    if (!parts.empty()) sums += fmt::format("{} {:016x}\n", section, hash_of(parts));
  }
  return sums;
}

std::string compress(std::string_view bytes) {
  std::string frame(ZSTD_compressBound(bytes.size()), 0);
  const std::size_t size = ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), compression_level);
  require(ZSTD_isError(size) == 0);
  frame.resize(size);
  return frame;
}

std::optional<std::string> decompress(std::string_view frame, std::uint64_t& bytes_left) {
  const std::uint64_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size > bytes_left) return std::nullopt;
  bytes_left -= size;
  std::string bytes(size, 0);
  if (ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) != size) return std::nullopt;
  return bytes;
}

std::string_view cell(const Statement& row, int column) {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(row.get(), column));
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(row.get(), column))};
}

/// Reads the header by hand, since SQLite has one message for every kind of fault in it.
std::optional<std::string> header_fault(std::string_view bytes) {
  constexpr std::string_view magic = "SQLite format 3";
  constexpr std::size_t header_size = 100;
  constexpr std::size_t page_size_at = 16;
  constexpr std::size_t page_count_at = 28;
  constexpr std::size_t user_version_at = 60;
  constexpr std::size_t application_id_at = 68;
  const auto number = [&](std::size_t at, std::size_t size) {
    std::uint64_t value = 0;
    for (const char byte : bytes.substr(at, size)) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
  };

  if (bytes.empty()) return "is empty";
  if (!magic.starts_with(bytes.substr(0, magic.size()))) return "is not a Sitrep save";
  if (bytes.size() < header_size) return fmt::format("is truncated: it has only {} bytes", bytes.size());
  if (number(application_id_at, 4) != application_id) return "is not a Sitrep save";
  if (const std::uint64_t format = number(user_version_at, 4); format > save_format) {
    return fmt::format("has save format {}, and this version reads up to {}; use a newer Sitrep", format, save_format);
  }
  if (const std::uint64_t size = number(page_size_at, 2) * number(page_count_at, 4); bytes.size() < size) {
    return fmt::format("is truncated: it has {} of its {} bytes", bytes.size(), size);
  }
  return std::nullopt;
}

}  // namespace

std::string pack(const Archive& archive) {
  const Database database = open_in_memory();
  const std::string schema = fmt::format(
      "PRAGMA application_id = {}; PRAGMA user_version = {};"
      "CREATE TABLE parts (section TEXT NOT NULL, name TEXT NOT NULL, data BLOB NOT NULL);",
      application_id, save_format);
  require(sqlite3_exec(database.get(), schema.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK);

  const Statement insert = prepare(database, "INSERT INTO parts VALUES (?, ?, ?)");
  const auto add = [&](const std::string& section, const std::string& name, std::string_view bytes) {
    const std::string frame = compress(bytes);
    sqlite3_bind_text64(insert.get(), 1, section.data(), section.size(), nullptr, SQLITE_UTF8);
    sqlite3_bind_text64(insert.get(), 2, name.data(), name.size(), nullptr, SQLITE_UTF8);
    sqlite3_bind_blob64(insert.get(), 3, frame.data(), frame.size(), nullptr);
    require(sqlite3_step(insert.get()) == SQLITE_DONE);
    sqlite3_reset(insert.get());
  };
  for (const auto& [section, parts] : archive) {
    for (const auto& [name, bytes] : parts) add(section, name, bytes);
  }
  add("archive", "checksum", checksum_of(archive));

  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> image(
      sqlite3_serialize(database.get(), "main", &size, 0), sqlite3_free);
  require(image != nullptr);
  return {image.get(), image.get() + size};
}

tl::expected<Archive, std::string> unpack(std::string_view bytes) {
  if (auto fault = header_fault(bytes)) return tl::unexpected(std::move(*fault));

  std::vector<unsigned char> image(bytes.begin(), bytes.end());
  const Database database = open_in_memory();
  // The file may be a stranger's, so nothing in its schema is run.
  sqlite3_db_config(database.get(), SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
  sqlite3_db_config(database.get(), SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
  sqlite3_deserialize(database.get(), "main", image.data(), std::ssize(image), std::ssize(image),
                      SQLITE_DESERIALIZE_READONLY);

  Archive archive;
  std::uint64_t bytes_left = most_bytes;
  const Statement row = prepare(database, "SELECT section, name, data FROM parts");
  while (row && sqlite3_step(row.get()) == SQLITE_ROW) {
    std::optional<std::string> data = decompress(cell(row, 2), bytes_left);
    if (!data) break;
    archive[std::string(cell(row, 0))][std::string(cell(row, 1))] = std::move(*data);
  }
  const std::string checksum = std::move(archive["archive"]["checksum"]);
  archive.erase("archive");
  if (checksum.empty() || checksum != checksum_of(archive)) {
    return tl::unexpected<std::string>("is damaged: its contents do not match its checksum");
  }
  return archive;
}

}  // namespace sitrep
