#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "base/maths.hpp"

namespace sitrep::route {

/// A position in cells from the middle of the map. Mirrored spots differ only in sign, so sums of their distances round
/// alike and a symmetric map gets symmetric routes.
using Spot = Vec2;

/// A straight walk to a node.
struct Link {
  int to = 0;
  float cost = 0;  ///< In cells of full-speed ground.
};

inline constexpr int no_node = -1;
inline constexpr float unreached = std::numeric_limits<float>::infinity();

/// Nodes and the links that leave them. Append the links a node at a time, calling `end_links` after each.
struct Graph {
  std::vector<Spot> spots;
  std::vector<std::uint32_t> first_links{0};
  std::vector<Link> links;

  void end_links() { first_links.push_back(static_cast<std::uint32_t>(links.size())); }

  [[nodiscard]] int size() const { return static_cast<int>(spots.size()); }
  [[nodiscard]] std::span<const Link> links_of(int node) const {
    return {links.data() + first_links[node], links.data() + first_links[node + 1]};
  }
};

}  // namespace sitrep::route
