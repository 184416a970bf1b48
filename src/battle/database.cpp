#include "battle/database.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <array>
#include <limits>

#include "battle/file_header.hpp"

namespace sitrep {
namespace {

void check(int status, sqlite3* database) {
  switch (status) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
      return;
    case SQLITE_NOMEM:
      throw std::bad_alloc();
    case SQLITE_ERROR:
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_INTERRUPT:
    case SQLITE_CONSTRAINT:
    case SQLITE_MISMATCH:
      throw_damaged(sqlite3_errmsg(database));
    default:
      const bool has_cause =
          (status == SQLITE_CANTOPEN || status == SQLITE_IOERR) && sqlite3_system_errno(database) != 0;
      throw StorageFault(fmt::format(
          "cannot be {}: {}", sqlite3_db_readonly(database, "main") == 1 ? "read" : "written",
          has_cause ? std::generic_category().message(sqlite3_system_errno(database)) : sqlite3_errstr(status)));
  }
}

void check(int status, sqlite3_stmt* statement) { check(status, sqlite3_db_handle(statement)); }

/// SQLite takes a null pointer for NULL, however many bytes it is said to have.
const char* start_of(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

std::string uri_of(const std::filesystem::path& path) {
  std::string uri = "file:";
  for (const unsigned char byte : std::filesystem::absolute(path).generic_string()) uri += fmt::format("%{:02x}", byte);
  return uri;
}

}  // namespace

void throw_damaged(std::string_view how) { throw StorageFault(fmt::format("is damaged: {}", how)); }

Statement::Statement(sqlite3_stmt* handle) : handle_(handle, sqlite3_finalize) {}

void Statement::run_with_row(const Statement& row) {
  reset();
  for (int column = 0; column < sqlite3_column_count(row.handle_.get()); ++column) {
    check(sqlite3_bind_value(handle_.get(), column + 1, sqlite3_column_value(row.handle_.get(), column)),
          handle_.get());
  }
  next();
}

bool Statement::next() {
  const int status = sqlite3_step(handle_.get());
  check(status, handle_.get());
  return status == SQLITE_ROW;
}

bool Statement::is_null(int column) const { return sqlite3_column_type(handle_.get(), column) == SQLITE_NULL; }

std::int64_t Statement::integer(int column) const { return sqlite3_column_int64(handle_.get(), column); }

std::int64_t Statement::integer(int column, std::int64_t least, std::int64_t most) const {
  const std::int64_t value = integer(column);
  if (value < least || value > most) {
    throw_damaged(fmt::format("it has {} for a \"{}\"", value, sqlite3_column_name(handle_.get(), column)));
  }
  return value;
}

float Statement::real(int column) const {
  return is_null(column) ? std::numeric_limits<float>::quiet_NaN()
                         : static_cast<float>(sqlite3_column_double(handle_.get(), column));
}

std::string_view Statement::bytes(int column) const {
  const auto* start = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
  return {start, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

void Statement::reset() { sqlite3_reset(handle_.get()); }

void Statement::set_integer(int parameter, std::int64_t value) { sqlite3_bind_int64(handle_.get(), parameter, value); }

void Statement::set(int parameter, double value) { sqlite3_bind_double(handle_.get(), parameter, value); }

void Statement::set(int parameter, std::string_view text) {
  check(sqlite3_bind_text64(handle_.get(), parameter, start_of(text), text.size(),
                            copies_ ? SQLITE_TRANSIENT : SQLITE_STATIC, SQLITE_UTF8),
        handle_.get());
}

void Statement::set(int parameter, Blob blob) {
  check(sqlite3_bind_blob64(handle_.get(), parameter, start_of(blob.bytes), blob.bytes.size(),
                            copies_ ? SQLITE_TRANSIENT : SQLITE_STATIC),
        handle_.get());
}

void Statement::set(int parameter, std::nullopt_t /*null*/) { sqlite3_bind_null(handle_.get(), parameter); }

Database::Database(const std::string& name, int flags) : handle_(nullptr, sqlite3_close_v2) {
  sqlite3* handle = nullptr;
  const int status = sqlite3_open_v2(name.c_str(), &handle, flags | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(handle);
  if (status == SQLITE_CANTOPEN) {
    throw StorageFault("cannot be opened: " + std::generic_category().message(sqlite3_system_errno(handle)));
  }
  check(status, handle);
}

Database Database::in_memory() { return {":memory:", SQLITE_OPEN_READWRITE}; }

// A path is made absolute so that SQLite never takes it for a URI or for ":memory:".
Database Database::to_write(const std::filesystem::path& path) {
  return {std::filesystem::absolute(path).string(), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE};
}

Database Database::to_read(const std::filesystem::path& path, const FileFormat& format) {
  constexpr int patience_milliseconds = 2000;
  if (std::error_code fault; !std::filesystem::is_regular_file(path, fault)) {
    throw StorageFault(fault ? "cannot be opened: " + fault.message() : "is not an ordinary file");
  }
  Database database(std::filesystem::absolute(path).string(), SQLITE_OPEN_READONLY);
  database.distrust();
  sqlite3_busy_timeout(database.handle_.get(), patience_milliseconds);

  // Closing any other descriptor for the file would drop the locks that this process's other connections hold.
  sqlite3_file* file = nullptr;
  sqlite3_file_control(database.handle_.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
  sqlite3_int64 size = 0;
  std::array<char, file_header_size> header{};
  file->pMethods->xFileSize(file, &size);
  file->pMethods->xRead(file, header.data(), header.size(), 0);
  check_header(std::string_view(header.data(), header.size()).substr(0, size), size, format);

  // Reading a file that was left with a log means writing beside it. Where that is not allowed, nobody is writing it.
  const int status = database.attempt("PRAGMA schema_version");
  if (status != SQLITE_READONLY && status != SQLITE_CANTOPEN) return database;
  Database still(uri_of(path) + "?immutable=1", SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
  still.distrust();
  return still;
}

Database Database::to_read_bytes(std::string_view image, const FileFormat& format) {
  check_header(image.substr(0, file_header_size), image.size(), format);
  Database database = in_memory();
  database.distrust();
  check(sqlite3_deserialize(database.handle_.get(), "main",
                            reinterpret_cast<unsigned char*>(const_cast<char*>(image.data())), std::ssize(image),
                            std::ssize(image), SQLITE_DESERIALIZE_READONLY),
        database.handle_.get());
  return database;
}

void Database::distrust() {
  // Pages that share their children can make a small table endless.
  constexpr int most_instructions = 500'000'000;
  sqlite3* handle = handle_.get();
  sqlite3_progress_handler(handle, most_instructions, [](void* /*unused*/) { return 1; }, nullptr);
  sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
  for (const int feature :
       {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
    sqlite3_db_config(handle, feature, 0, nullptr);
  }
  std::array<const char*, 2> kept_modules{"json_each", nullptr};
  sqlite3_drop_modules(handle, kept_modules.data());
}

void Database::mark_as(const FileFormat& format) {
  execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", format.application_id, format.version));
}

int Database::attempt(const char* sql) { return sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr); }

void Database::execute(const std::string& sql) { check(attempt(sql.c_str()), handle_.get()); }

bool Database::has_other_writer() { return attempt("BEGIN IMMEDIATE; ROLLBACK") == SQLITE_BUSY; }

Statement Database::prepare(std::string_view sql) const {
  sqlite3_stmt* handle = nullptr;
  check(sqlite3_prepare_v2(handle_.get(), sql.data(), static_cast<int>(sql.size()), &handle, nullptr), handle_.get());
  return Statement(handle);
}

std::string Database::image() const {
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> bytes(
      sqlite3_serialize(handle_.get(), "main", &size, 0), sqlite3_free);
  if (bytes == nullptr) throw std::bad_alloc();
  return {bytes.get(), bytes.get() + size};
}

}  // namespace sitrep
