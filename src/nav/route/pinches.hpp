#pragma once

#include <span>
#include <vector>

#include "nav/route/lattice.hpp"

namespace sitrep::route {

/// The slanting gaps between two wall corners that admit a wide round body, though perhaps not along the lattice. Each
/// has a mouth on either side: a spot on the line through its middle where the gap has opened out.
class Pinches {
 public:
  struct Mouth {
    Spot spot{};
    int opposite = 0;  ///< The index of the mouth on the gap's other side.
  };

  explicit Pinches(const Lattice& lattice);

  [[nodiscard]] std::span<const Mouth> mouths() const { return mouths_; }

  /// The indices of the mouths close to a spot that the body can walk straight to.
  [[nodiscard]] std::vector<int> mouths_near(const Lattice& lattice, Spot spot) const;

 private:
  /// The mouths are sorted by this, which puts those near a spot in three short ranges.
  [[nodiscard]] std::pair<float, float> key_of(Spot spot) const { return {std::floor(spot.y / reach_), spot.x}; }

  float reach_;  ///< Cells.
  std::vector<Mouth> mouths_;
};

}  // namespace sitrep::route
