#include "battle/recording/replay.hpp"

#include <fmt/core.h>

#include "battle/recording/tables.hpp"
#include "formats/text/numbers.hpp"

namespace sitrep {

Replay::Replay(RecordingFile& file, Tick tick, Host host)
    : file_(file),
      host_(host),
      battle_(file.restore(tick, host)),
      start_(battle_.state().tick),
      matched_to_(start_),
      hold_(file.database().prepare("SELECT * FROM info")),
      hash_(file.database().prepare("SELECT hash FROM hashes WHERE tick = ?")),
      branch_(file.database().prepare("SELECT tick FROM branches WHERE tick = ?")),
      commands_(file.database().prepare("SELECT * FROM commands WHERE tick = ? ORDER BY number")) {
  hold_.next();
}

bool Replay::step(ActorId actor, int squad) {
  // At a branch the hash is of the state that the past led to, and the save is of the state that the future came from.
  branch_.bind(tick());
  if (branch_.next() && tick() != start_) {
    Battle branched = file_.restore(tick(), host_);
    if (branched.state().tick != tick() || branched.state().squads.size() != battle_.state().squads.size()) {
      throw_damaged("a branch does not follow from its past");
    }
    battle_ = std::move(branched);
  }
  if (battle_.is_over()) return false;

  std::vector<Command> commands;
  for (commands_.bind(tick() + 1); commands_.next();) commands.push_back(read_command(commands_));
  battle_.watch(actor, squad);
  battle_.step(commands);
  compare_hash();
  return true;
}

void Replay::compare_hash() {
  hash_.bind(tick());
  if (parted_by_ || !hash_.next()) return;
  if (hash_.bytes(0) == fmt::format("{:016x}", battle_.hash())) {
    matched_to_ = tick();
  } else {
    parted_by_ = tick();
  }
}

Verdict Replay::verify(Tick tick) {
  // Whatever is asked about the save's own tick is answered from the ticks after it.
  const Tick goal = std::min(std::max(tick, start_ + 1), file_.info().last);
  const Tick last = goal + battle_.theatre().ticks(longest_between_saves);
  while (matched_to_ < goal && !parted_by_ && this->tick() < last && step()) {
  }

  const auto time = [&](Tick at) { return format_time(battle_.theatre().seconds(at)); };
  if (matched_to_ >= goal) {
    return {true,
            fmt::format("the re-run from {} matches the recorded hashes up to {}", time(start_), time(matched_to_))};
  }
  if (!parted_by_ && !battle_.is_over()) throw_damaged("a hash is missing");
  return {false, fmt::format("this version of Sitrep no longer reproduces the recording: its re-run parts from the "
                             "recorded hashes between {} and {}",
                             time(matched_to_), time(parted_by_.value_or(std::max(goal, this->tick()))))};
}

}  // namespace sitrep
