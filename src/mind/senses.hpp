#pragma once

#include "mind/scene.hpp"
#include "world/damage.hpp"
#include "world/nearby.hpp"

namespace sitrep {

/// A side has seen or heard the actor in a row.
struct Notice {
  int row = none;
  int side = none;
};

/// The enemies that an actor has in plain sight and might shoot at, by row. Any may be `none`.
struct Shortlist {
  int row = none;  ///< Whose list it is.
  int present = none;
  int attacker = none;
  int nearest = none;  ///< While an ally masks `present`, the nearest of the others.
  bool is_masked = false;
};

/// Looks round for many actors at once. It keeps only working memory, so each thread has one.
class Lookout {
 public:
  /// Each of `rows` finds its enemies and picks its target.
  void look_round(const Scene& scene, Minds& minds, std::span<const std::int32_t> rows, std::vector<Notice>& notices);

 private:
  struct Search {
    Shortlist* list;
    Range candidates;
    int asked;
  };

  void check_known_enemies(const Scene& scene, const Minds& minds);
  void gather_candidates(const Scene& scene);
  void find_nearest_in_sight(const Scene& scene);
  void ask(const Scene& scene);

  std::vector<Shortlist> lists_;
  std::vector<int*> checked_;
  std::vector<Search> searches_;
  Nearby candidates_;
  std::vector<SightLine> lines_;
  std::vector<Sighting> sightings_;
};

/// Adds a notice, unless the side will go on knowing of the actor for a while anyway.
void notice(const Scene& scene, int row, int side, std::vector<Notice>& notices);

/// Lets the sides know what their actors noticed.
void share_notices(Bodies& bodies, std::span<const Notice> notices, const Scene& scene);

/// Whether a side knows where an actor is.
inline bool is_known_to(int side, const Bodies& bodies, int row, Tick now) {
  return now < bodies.known_until[row] && (bodies.known_to[row] >> side & 1) != 0;
}

/// Those who were hit by an enemy remember who did it, and look round at once if they had nobody to fight.
void feel_hits(Minds& minds, std::span<const Hit> hits, const Scene& scene);

}  // namespace sitrep
