#pragma once

#include <vector>

#include "nav/route/bends.hpp"

namespace sitrep::route {

/// A stretch of a row or column of the lattice.
struct Stretch {
  bool is_column = false;
  int line = 0;
  int first = 0;
  int last = 0;
};

/// Shines a light from a point, to find all that can be walked to in a straight line.
class Light {
 public:
  explicit Light(const Lattice& lattice);

  /// The points within a cone whose straight line from the origin crosses only squares of four open points. They last
  /// until the next call, and those on a diagonal may come twice.
  std::span<const Stretch> shine(Point origin, Cone cone);

 private:
  /// Rays that have crossed some lines, between two slopes: cells sideways for each line.
  struct Beam {
    int lines = 0;
    double least = 0;
    double most = 0;
  };

  void shine_across(bool columns, Point origin, Cone cone);
  void advance(const Beam& beam, bool columns, Point origin, int step);

  BitRows shut_rows_;     ///< The points from which the step north is closed at either end.
  BitRows shut_columns_;  ///< The same for the step east, transposed.
  std::vector<Beam> beams_;
  std::vector<Stretch> lit_;
};

}  // namespace sitrep::route
