#include "nav/route/taut_graph.hpp"

#include <algorithm>

namespace sitrep::route {
namespace {

constexpr int longest_way_out = 3;  ///< Steps, from a pocket.

/// A map with more waypoints than this would overrun the views' budget, so it is not tried.
constexpr int most_waypoints = 200'000;

/// A search learns its goal's cost to a landmark from the bends that the goal sees, so a landmark in plain sight must
/// be among them, from every direction.
void add_landmarks(const Lattice& lattice, const Waypoints& waypoints, const Landmarks& landmarks, Bends& bends) {
  for (int waypoint = 0; waypoint < waypoints.count(); ++waypoint) {
    const Point point = lattice.nearest_point(waypoints.spot(waypoint));
    if (!landmarks.is_landmark(waypoint) || !waypoints.is_at(point, waypoint)) continue;
    const int half = half_of(waypoints.spot(waypoint));
    bends.all.push_back({point, {{half, 0}, {0, half}}});
    bends.all.push_back({point, {{0, half}, {-half, 0}}});
  }
  std::ranges::stable_sort(bends.all, {}, [&](const Bend& bend) { return waypoints.at(bend.point); });
}

}  // namespace

TautGraph::TautGraph(const Lattice& lattice, BitRows pockets, Views views)
    : lattice_(&lattice), pockets_(std::move(pockets)), views_(std::move(views)) {}

std::optional<TautGraph> TautGraph::build(const Lattice& lattice, const Waypoints& waypoints,
                                          const Landmarks& landmarks) {
  if (waypoints.count() > most_waypoints) return std::nullopt;
  Bends bends = find_bends(lattice, waypoints);
  if (bends.all.empty()) return std::nullopt;
  add_landmarks(lattice, waypoints, landmarks, bends);
  std::optional<Views> views = Views::build(lattice, bends.all);
  if (!views) return std::nullopt;

  TautGraph taut(lattice, std::move(bends.pockets), std::move(*views));
  taut.link_bends(bends.all);
  std::vector<int> waypoint_of_node;
  for (const Bend& bend : bends.all) waypoint_of_node.insert(waypoint_of_node.end(), 2, waypoints.at(bend.point));
  taut.landmarks_ = landmarks.picked(waypoint_of_node);
  return taut;
}

void TautGraph::link_bends(std::span<const Bend> bends) {
  for (const Bend& bend : bends) graph_.spots.insert(graph_.spots.end(), 2, lattice_->spot_of(bend.point));
  std::vector<Link> in_sight;
  for (const Bend& bend : bends) {
    link(bend.point, End::start, in_sight);
    for (const Cone cone : {bend.cone, bend.cone.reversed()}) {
      for (const Link& link : in_sight) {
        if (link.cost > 0 && cone.holds(bends[link.to / 2].point - bend.point)) graph_.links.push_back(link);
      }
      graph_.end_links();
    }
  }
}

std::optional<Point> TautGraph::out_of_pocket(Point point) const {
  const auto is_in_pocket = [&](Point at) { return pockets_.at(at.x, at.y); };
  if (!is_in_pocket(point)) return point;
  std::array<Point, 4> reached{point, point, point, point};
  std::optional<Point> best;
  for (int steps = 0; steps < longest_way_out && !best; ++steps) {
    for (std::size_t way = 0; way < reached.size(); ++way) {
      Point& at = reached[way];
      if (lattice_->is_open(at + straight_steps[way])) at += straight_steps[way];
      if (!is_in_pocket(at) && (!best || comes_before(lattice_->spot_of(at), lattice_->spot_of(*best)))) best = at;
    }
  }
  return best;
}

void TautGraph::link(Point point, End end, std::vector<Link>& links) const {
  // A string from the start arrives at the side that sees it, and so leaves by the other.
  const int turn = end == End::start ? 1 : 0;
  links.resize(views_.candidate_count(point));
  int count = 0;
  views_.for_each_candidate(point, [&](int side, int sees) {
    links[count].to = side ^ turn;
    count += sees;
  });
  links.resize(count);
  const Spot spot = lattice_->spot_of(point);
  for (Link& link : links) link.cost = glm::distance(spot, graph_.spots[link.to]);
}

}  // namespace sitrep::route
