#include "battle/recording/publishing.hpp"

#include <fmt/core.h>

#include <fstream>
#include <random>

#include "battle/recording/tables.hpp"

namespace sitrep {
namespace {

namespace fs = std::filesystem;

/// Removes its file, if that has not been renamed.
class Draft {
 public:
  explicit Draft(fs::path beside)
      : path_(beside.replace_filename(fmt::format(".sitrep-{:08x}", std::random_device()()))) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

void check_writable(const fs::path& path) {
  if (!std::ofstream(path, std::ios::app)) {
    throw StorageFault("cannot be written: " + std::generic_category().message(errno));
  }
}

void check_replaceable(const fs::path& path) {
  if (!fs::is_directory(path.parent_path())) throw StorageFault("cannot be written; make its folder first");
  if (!fs::exists(path)) return;
  if (!fs::is_regular_file(path)) throw StorageFault("cannot hold a recording, which needs an ordinary file");
  if (fs::exists(fs::path(path).concat("-shm")) && Database::to_write(path).has_other_writer()) {
    throw StorageFault("is being recorded by another run; choose another name");
  }
  check_writable(path);
}

void write_draft(const fs::path& path, const std::function<void(Database&)>& fill) {
  check_writable(path);  // SQLite would name the wrong cause.
  Database database = Database::to_write(path);
  database.execute("PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN");
  database.mark_as(recording_file);
  create_tables(database);
  fill(database);
  database.execute("COMMIT; PRAGMA journal_mode = WAL");
}

}  // namespace

Database publish_recording(const std::string& path, const std::function<void(Database&)>& fill) {
  try {
    const fs::path target = fs::weakly_canonical(fs::absolute(path));
    check_replaceable(target);
    const Draft draft(target);
    write_draft(draft.path(), fill);
    if (fs::exists(target)) fs::permissions(draft.path(), fs::status(target).permissions());
    // SQLite would apply what a killed writer of the old file left behind to the new one.
    for (const char* suffix : {"-wal", "-shm", "-journal"}) fs::remove(fs::path(target) += suffix);
    fs::rename(draft.path(), target);

    Database database = Database::to_write(target);
    database.execute("PRAGMA synchronous = OFF; PRAGMA wal_autocheckpoint = 1; BEGIN IMMEDIATE");
    return database;
  } catch (const fs::filesystem_error& fault) {
    throw StorageFault("cannot be written: " + fault.code().message());
  }
}

void stop_logging(Database& database) {
  for (const char* sql : {"ROLLBACK", "PRAGMA wal_checkpoint(TRUNCATE)", "PRAGMA journal_mode = DELETE"}) {
    try {
      database.execute(sql);
    } catch (const StorageFault&) {  // NOLINT(bugprone-empty-catch): the file is sound whichever of these is refused.
    }
  }
}

}  // namespace sitrep
