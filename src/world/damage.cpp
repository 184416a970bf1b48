#include "world/damage.hpp"

#include <algorithm>
#include <tuple>

#include "base/random.hpp"

namespace sitrep {

void land_hits(BattleState& state, std::span<Hit> hits, std::vector<Hit>& fatal) {
  // Lot decides whose hit is the last straw.
  const auto lot = [&](const Hit& hit) {
    return std::tuple(Random(state.seed, hit.attacker.serial, state.tick, Purpose::tie).bits(), hit.attacker.serial,
                      hit.attacker_team, hit.damage);
  };
  std::ranges::sort(
      hits, [&](const Hit& a, const Hit& b) { return a.victim != b.victim ? a.victim > b.victim : lot(a) < lot(b); });

  fatal.clear();
  for (const Hit& hit : hits) {
    float& health = state.actors.bodies.health[hit.victim];
    if (health <= 0) continue;
    health -= hit.damage;
    if (health <= 0) fatal.push_back(hit);
  }
}

}  // namespace sitrep
