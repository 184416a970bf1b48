#pragma once

#include <functional>

#include "battle/database.hpp"

// A recording that is being written has a write-ahead log beside it, so that readers never wait and a killed writer
// breaks nothing. Each commit is copied into the file at once, so the file is of use even without its log.
namespace sitrep {

/// Makes a recording under another name, lets `fill` write its first rows, and only then moves it to `path`. The
/// connection that it returns is within a transaction. Throws a StorageFault on failure.
Database publish_recording(const std::string& path, const std::function<void(Database&)>& fill);

/// Drops what was not committed, and leaves a single file unless a reader has it open.
void stop_logging(Database& database);

}  // namespace sitrep
