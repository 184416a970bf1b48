#pragma once

#include "battle/recording/recording_file.hpp"

namespace sitrep {

/// Whether a re-run gave the recorded battle.
struct Verdict {
  bool is_verified = false;
  std::string text;  ///< Worded as a diagnostic.
};

/// Fights a recorded battle again from one of its saves, with its commands and its branches, and compares each hash
/// that it passes. It throws a StorageFault if the file is damaged.
class Replay {
 public:
  /// Starts from the last save at or before `tick`.
  Replay(RecordingFile& file, Tick tick, Host host);

  /// Takes a tick with `Battle::watch` on these. Returns false instead if the battle is over.
  bool step(ActorId actor = {}, int squad = none);

  [[nodiscard]] const Battle& battle() const { return battle_; }
  [[nodiscard]] Tick tick() const { return battle_.state().tick; }

  /// Goes on to the first hash at or after `tick`, unless it has passed that.
  Verdict verify(Tick tick);

 private:
  void compare_hash();

  RecordingFile& file_;
  Host host_;
  Battle battle_;
  Tick start_;
  Tick matched_to_;
  std::optional<Tick> parted_by_;  ///< The first hash that differed.
  Statement hold_;                 ///< Left on its row, so that the file is locked once and not at every query.
  Statement hash_;
  Statement branch_;
  Statement commands_;
};

}  // namespace sitrep
