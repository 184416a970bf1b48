#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

// The SQLite under saves and recordings. Every failure is thrown as a StorageFault.
namespace sitrep {

/// What is wrong with a file, in words that follow "this file".
struct StorageFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

[[noreturn]] void throw_damaged(std::string_view how);

/// A kind of file. SQLite's header holds its `application_id`, and its version as `user_version`.
struct FileFormat {
  std::string_view noun;
  std::uint32_t application_id = 0;
  int version = 0;  ///< The one that this release writes, and the newest that it reads.
};

inline constexpr FileFormat save_file{"save", 0x53495453, 1};            // "SITS"
inline constexpr FileFormat recording_file{"recording", 0x53495452, 1};  // "SITR"

struct Blob {
  std::string_view bytes;
};

class Statement {
 public:
  explicit Statement(sqlite3_stmt* handle);

  /// Starts afresh with copies of these parameters. An empty optional is NULL.
  template <class... Values>
  void bind(const Values&... values) {
    set_all(true, values...);
  }

  /// Binds and runs a statement that gives no rows.
  template <class... Values>
  void run(const Values&... values) {
    set_all(false, values...);
    next();
  }

  /// Runs with the columns of another statement's present row as its parameters.
  void run_with_row(const Statement& row);

  /// Moves to the next row, if there is one.
  bool next();

  [[nodiscard]] bool is_null(int column) const;
  [[nodiscard]] std::int64_t integer(int column) const;
  /// The file is damaged if the value is out of this range.
  [[nodiscard]] std::int64_t integer(int column, std::int64_t least, std::int64_t most) const;
  /// NULL is how SQLite keeps a NaN.
  [[nodiscard]] float real(int column) const;
  /// Text or a blob. It lasts until the next row.
  [[nodiscard]] std::string_view bytes(int column) const;

 private:
  template <class... Values>
  void set_all(bool copies, const Values&... values) {
    reset();
    copies_ = copies;
    [[maybe_unused]] int parameter = 0;
    (set(++parameter, values), ...);
  }

  void reset();
  void set_integer(int parameter, std::int64_t value);
  void set(int parameter, std::integral auto value) { set_integer(parameter, value); }
  void set(int parameter, double value);
  void set(int parameter, std::string_view text);
  void set(int parameter, Blob blob);
  void set(int parameter, std::nullopt_t null);
  template <class Value>
  void set(int parameter, const std::optional<Value>& value) {
    value ? set(parameter, *value) : set(parameter, std::nullopt);
  }

  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
  bool copies_ = true;
};

/// A connection, for one thread at a time.
class Database {
 public:
  static Database in_memory();
  /// Makes the file if there is none.
  static Database to_write(const std::filesystem::path& path);

  /// These take a file that may be a stranger's: nothing in its schema is run, and no query on it goes on for ever.
  static Database to_read(const std::filesystem::path& path, const FileFormat& format);
  /// `image` must outlive the connection.
  static Database to_read_bytes(std::string_view image, const FileFormat& format);

  void mark_as(const FileFormat& format);
  void execute(const std::string& sql);
  [[nodiscard]] bool has_other_writer();
  [[nodiscard]] Statement prepare(std::string_view sql) const;

  template <class... Values>
  [[nodiscard]] Statement query(std::string_view sql, const Values&... values) const {
    Statement statement = prepare(sql);
    statement.bind(values...);
    return statement;
  }

  /// The bytes of the whole file.
  [[nodiscard]] std::string image() const;

 private:
  Database(const std::string& name, int flags);
  void distrust();
  /// Gives SQLite's status.
  int attempt(const char* sql);

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace sitrep
