#pragma once

#include "battle/battle.hpp"
#include "battle/recording/snapshot.hpp"

namespace sitrep {

/// Takes snapshots of one battle as it goes on.
class Camera {
 public:
  /// Call it after each step whose shots the next snapshot should show.
  void note_shots(const Battle& battle);

  /// The result lasts until the next call.
  const Snapshot& take(const Battle& battle);

 private:
  void follow_newcomers(const Actors& actors);
  void view_actors(const Battle& battle);

  std::vector<ActorId> followed_;  ///< By rising id.
  std::uint32_t last_serial_ = 0;
  std::vector<std::uint8_t> facing_by_slot_;
  std::vector<ActorView> by_row_;
  std::vector<ShotView> shots_;  ///< Until they are taken, `age` holds the tick.
  Snapshot snapshot_;
};

}  // namespace sitrep
