#pragma once

#include <string_view>

#include "battle/database.hpp"
#include "state/ids.hpp"

// The tables of a recording, which docs/recordings.md describes.
namespace sitrep {

/// In seconds of battle. A recording with a longer gap is damaged.
inline constexpr double longest_between_saves = 120;

void create_tables(Database& database);

/// Throws a StorageFault unless each table is just as `create_tables` makes it, and so computes nothing when read.
void check_tables(const Database& database);

/// A statement that adds a row, or replaces the one with the same key.
Statement insertion(const Database& database, std::string_view table);

/// The tick in a column. The file is damaged if no battle could have reached it.
inline Tick tick_in(const Statement& row, int column) { return static_cast<Tick>(row.integer(column, 0, never / 2)); }

/// An index into a list of `count`, or `none` for NULL.
inline int index_in(const Statement& row, int column, std::size_t count) {
  return row.is_null(column) ? none : static_cast<int>(row.integer(column, 0, static_cast<std::int64_t>(count) - 1));
}

/// For a column that has NULL in place of `blank`.
template <class Value>
std::optional<Value> unless(Value blank, Value value) {
  return value == blank ? std::nullopt : std::optional(value);
}

}  // namespace sitrep
