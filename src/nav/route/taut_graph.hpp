#pragma once

#include <optional>
#include <vector>

#include "nav/route/landmarks.hpp"
#include "nav/route/views.hpp"

namespace sitrep::route {

/// The lines along which a taut string can run from bend to bend. It holds the shortest route round the walls with a
/// small part of the waypoint graph's nodes and links, but knows nothing of slow ground or pinches.
///
/// Its nodes are the sides of the bends, as `Views` numbers them. A string leaves a node by the side that it names.
class TautGraph {
 public:
  enum class End : std::uint8_t { start, goal };

  /// Nothing if the map has so many bends in sight of each other that the waypoint graph serves it better.
  /// `lattice` must outlive the graph.
  static std::optional<TautGraph> build(const Lattice& lattice, const Waypoints& waypoints, const Landmarks& landmarks);

  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] const Landmarks& landmarks() const { return landmarks_; }

  /// The point itself, or for one in a pocket a point just outside. Nothing if there is no room for that.
  [[nodiscard]] std::optional<Point> out_of_pocket(Point point) const;

  /// Fills `links` with the nodes at which a string can first or last bend, for an end that is outside the pockets.
  void link(Point point, End end, std::vector<Link>& links) const;

 private:
  TautGraph(const Lattice& lattice, BitRows pockets);

  Landmarks::Chosen add_landmarks(const Waypoints& waypoints, const Landmarks& landmarks,
                                  std::vector<Bend>& bends) const;
  void link_bends(std::span<const Bend> bends);
  void measure_landmarks(std::span<const Bend> bends, const Landmarks& arrivals);

  const Lattice* lattice_;
  BitRows pockets_;
  Views views_;
  Graph graph_;
  Landmarks landmarks_;
};

}  // namespace sitrep::route
