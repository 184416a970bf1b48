#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "nav/route/waypoint_graph.hpp"

namespace sitrep::route {

/// The cost from every node to a few far-flung ones of its region. Two places are at least as far apart as their
/// costs to any one landmark differ, which tells a search about detours before it meets them.
class Landmarks {
 public:
  static constexpr int most = 16;

  /// The costs to the landmarks, in whole units so that one vector instruction compares many.
  struct alignas(2 * most) Costs : std::array<std::int16_t, most> {};

  Landmarks() = default;
  /// Each link of the graph must be listed at both of its ends.
  Landmarks(const Graph& graph, const Regions& regions);

  /// The landmarks for another graph, whose nodes are these ones of this graph.
  [[nodiscard]] Landmarks picked(std::span<const int> nodes) const;

  [[nodiscard]] bool is_landmark(int node) const { return std::ranges::binary_search(chosen_, node); }

  [[nodiscard]] const Costs& of(int node) const { return costs_[node]; }

  /// The costs from a place that has these links.
  [[nodiscard]] Costs through(std::span<const Link> links) const;

  /// The least that a route between two places of one region can cost, to within a unit.
  [[nodiscard]] float least_cost(const Costs& from, const Costs& to) const {
    std::int16_t widest = 0;
    // Left as a loop, which the compiler vectorises; unrolled, it would not.
#pragma GCC unroll 1
    for (int landmark = 0; landmark < most; ++landmark) {
      const auto difference = static_cast<std::int16_t>(from[landmark] - to[landmark]);
      widest = std::max(widest, std::max(difference, static_cast<std::int16_t>(-difference)));
    }
    return static_cast<float>(widest) * unit_;
  }

 private:
  [[nodiscard]] std::int16_t in_units(float cost) const;

  int used_ = 0;  ///< The costs to the rest are all 0.
  float unit_ = 1;
  std::vector<Costs> costs_;
  std::vector<int> chosen_;
};

}  // namespace sitrep::route
