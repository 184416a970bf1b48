#include "battle/recording/tables.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace sitrep {
namespace {

struct TableDef {
  std::string_view name;
  std::string_view columns;
  std::string_view key;  ///< Of a table that has no rowid.

  [[nodiscard]] std::string creation() const {
    return key.empty() ? fmt::format("CREATE TABLE {} ({})", name, columns)
                       : fmt::format("CREATE TABLE {} ({}, PRIMARY KEY ({})) WITHOUT ROWID", name, columns, key);
  }
};

constexpr auto tables = std::to_array<TableDef>({
    {"info",
     "first INTEGER PRIMARY KEY, last INTEGER, tick_rate INTEGER, name TEXT, path TEXT, seed TEXT, closed INTEGER, "
     "ending TEXT, winner TEXT"},
    {"files", "name TEXT, data BLOB"},
    {"settings", "tick INTEGER, setting TEXT"},
    {"branches", "tick INTEGER PRIMARY KEY"},
    {"names", "kind TEXT, number INTEGER, name TEXT", "kind, number"},
    {"commands",
     "tick INTEGER, number INTEGER, type TEXT, actor INTEGER, slot INTEGER, x REAL, y REAL, z REAL, velocity_x REAL, "
     "velocity_y REAL, by_actor INTEGER, by_slot INTEGER, by_team INTEGER, damage REAL",
     "tick, number"},
    {"events",
     "tick INTEGER, number INTEGER, type TEXT, actor INTEGER, team INTEGER, unit_type INTEGER, squad INTEGER, x REAL, "
     "y REAL, by_actor INTEGER, by_team INTEGER, point INTEGER, script_id INTEGER, text TEXT",
     "tick, number"},
    {"decisions", "tick INTEGER, team INTEGER, squad INTEGER, what TEXT, chosen TEXT, options TEXT"},
    {"scores", "tick INTEGER, team INTEGER, score INTEGER", "tick, team"},
    {"tracks", "tick INTEGER PRIMARY KEY, last INTEGER, data BLOB"},
    {"saves", "tick INTEGER PRIMARY KEY, data BLOB"},
    {"hashes", "tick INTEGER PRIMARY KEY, hash TEXT"},
});

}  // namespace

void create_tables(Database& database) {
  for (const TableDef& table : tables) database.execute(table.creation());
}

void check_tables(const Database& database) {
  Statement row = database.prepare("SELECT sql FROM sqlite_schema WHERE name = ? COLLATE NOCASE");
  for (const TableDef& table : tables) {
    row.bind(table.name);
    if (!row.next() || row.bytes(0) != table.creation() || row.next()) {
      throw_damaged(fmt::format("its table \"{}\" is missing or altered", table.name));
    }
  }
}

Statement insertion(const Database& database, std::string_view table) {
  std::string parameters = "?";
  for (const char letter : std::ranges::find(tables, table, &TableDef::name)->columns) {
    if (letter == ',') parameters += ", ?";
  }
  return database.prepare(fmt::format("INSERT OR REPLACE INTO {} VALUES ({})", table, parameters));
}

}  // namespace sitrep
