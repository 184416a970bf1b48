#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "battle/recording/snapshot.hpp"
#include "defs/mission.hpp"

// A snapshot as bytes, for recordings and for the stream. Numbers are little-endian, and nothing is aligned.
//
//   snapshot  u8 format, u32 tick, u8 number of tables, the tables
//   table     u32 number of rows, u8 number of columns, the columns
//   column    u8 head, then (head & 15) planes of one byte a row: first every row's lowest byte, then the next
//
// A column with no planes is all zeros. If head & 128, its values are zigzagged: 0, 1, 2, 3 stand for 0, -1, 1, -2. An
// actor's `id` is written as the step up from the row before. A reader skips the tables and columns that it does not
// know.
namespace sitrep {

inline constexpr int snapshot_format = 1;

/// Appends to `bytes`.
void encode(const Snapshot& snapshot, std::string& bytes);

/// The tick of an encoded snapshot; nothing if it has none.
std::optional<Tick> tick_of_snapshot(std::string_view bytes);

/// Nothing if it is damaged, or refers to what the mission has not.
std::optional<Snapshot> decode_snapshot(std::string_view bytes, const MissionDef& mission);

}  // namespace sitrep
