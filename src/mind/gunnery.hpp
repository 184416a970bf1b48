#pragma once

#include "mind/senses.hpp"
#include "state/events.hpp"

namespace sitrep {

/// Whether it has a weapon, and leave to use it.
bool may_fire(const Scene& scene, int row, const Combat& combat);

/// Turns an actor's weapon on a new target. With nobody for a target, it tops up a magazine that is half empty.
void take_aim(const Scene& scene, Minds& minds, int row, ActorId target);

/// Works the weapons of many actors at once. It keeps only working memory, so each thread has one.
class Gunner {
 public:
  /// Each of `rows` pulls its trigger if its target is in range and in sight, and no ally is in the way.
  void try_to_fire(const Scene& scene, Minds& minds, std::span<const std::int32_t> rows, std::vector<Trigger>& triggers,
                   std::vector<Notice>& notices);

 private:
  struct Duel {
    int row;
    int target;
  };

  std::vector<Duel> duels_;
  std::vector<SightLine> lines_;
  std::vector<Sighting> sightings_;
  Nearby allies_;
};

}  // namespace sitrep
