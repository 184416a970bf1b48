#pragma once

#include "state/actors.hpp"

namespace sitrep {

inline constexpr int cells_per_range = 4;

/// The bodies in the order of fine cells: strip by strip from the south, and from the west within a strip. All those
/// within `range` of a body are in the cells whose keys differ from its own by at most `cells_per_range`, give or take
/// one `strip_stride`. No table of cells is kept, so the cost does not depend on the size of the map.
class NeighbourIndex {
 public:
  void build(const Bodies& bodies, Vec2 extent, float new_range);

  [[nodiscard]] int count() const { return static_cast<int>(row.size()); }

  float range = 0;
  int strip_stride = 0;
  /// Ascending, and followed by a vector's worth of the largest number.
  Column<std::int32_t> key;
  Column<std::int32_t> row;
  Column<float> x;
  Column<float> y;
  Column<float> velocity_x;
  Column<float> velocity_y;
  Column<float> radius;
  /// The entry of each row.
  Column<std::int32_t> entry_of;

 private:
  void sort_by_key(int key_bits);

  std::vector<std::uint64_t> pairs_;  ///< A key above a row.
  std::vector<std::uint64_t> spare_pairs_;
  std::vector<int> counts_;
};

}  // namespace sitrep
