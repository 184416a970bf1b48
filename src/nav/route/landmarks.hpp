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

  /// A list for each place in `Costs` that is used, with a landmark for each region.
  using Chosen = std::vector<std::vector<int>>;
  [[nodiscard]] const Chosen& chosen() const { return chosen_; }

  /// The costs from other nodes of another graph, whose routes must be no longer than this one's.
  [[nodiscard]] Landmarks measured_on(const Graph& graph, Chosen chosen) const;

  void set(int node, const Costs& costs) { costs_[node] = costs; }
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

  float unit_ = 1;
  std::vector<Costs> costs_;
  Chosen chosen_;
};

}  // namespace sitrep::route
