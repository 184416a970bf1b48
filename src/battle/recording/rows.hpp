#pragma once

#include <set>

#include "battle/battle.hpp"
#include "battle/database.hpp"
#include "battle/state_columns.hpp"

// Each kind of row, written and read side by side. A reader takes a row of `SELECT *`, and checks it.
namespace sitrep {

/// Keeps the text that views in events and decisions point to.
class TextPool {
 public:
  const std::string& keep(std::string_view text) { return *texts_.emplace(text).first; }

 private:
  std::set<std::string> texts_;
};

/// `number` counts the rows of one tick.
void write_event(Statement& insert, int number, const Event& event);
Event read_event(const Statement& row, const MissionDef& mission, TextPool& texts);

void write_command(Statement& insert, Tick tick, int number, const Command& command);
Command read_command(const Statement& row);

void write_decision(Statement& insert, Tick tick, const Squad& squad, const Decision& decision);

struct PastDecision {
  Tick tick = 0;
  Decision decision;
};

/// The squad's last one at or before `tick`.
std::optional<PastDecision> read_last_decision(const Database& database, const Squad& squad, Tick tick,
                                               TextPool& texts);

std::string pack_state(const StateColumns& columns);
StateColumns unpack_state(std::string_view frame);

}  // namespace sitrep
