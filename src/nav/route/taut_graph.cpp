#include "nav/route/taut_graph.hpp"

#include <algorithm>
#include <map>

namespace sitrep::route {
namespace {

constexpr int longest_way_out = 3;  ///< Steps, from a pocket.

/// A map with more waypoints than this would overrun the views' budget, so it is not tried.
constexpr int most_waypoints = 200'000;

}  // namespace

TautGraph::TautGraph(const Lattice& lattice, BitRows pockets) : lattice_(&lattice), pockets_(std::move(pockets)) {}

std::optional<TautGraph> TautGraph::build(const Lattice& lattice, const Waypoints& waypoints,
                                          const Landmarks& landmarks) {
  if (waypoints.count() > most_waypoints) return std::nullopt;
  Bends bends = find_bends(lattice, waypoints);
  if (bends.all.empty()) return std::nullopt;
  TautGraph taut(lattice, std::move(bends.pockets));
  Landmarks::Chosen chosen = taut.add_landmarks(waypoints, landmarks, bends.all);
  std::optional<Views> views = Views::build(lattice, bends.all);
  if (!views) return std::nullopt;

  taut.views_ = std::move(*views);
  taut.link_bends(bends.all);
  taut.measure_landmarks(bends.all, landmarks.measured_on(taut.graph_, std::move(chosen)));
  return taut;
}

/// Strings leave a landmark in every direction, so each gets two bends whose four sides look all round it.
Landmarks::Chosen TautGraph::add_landmarks(const Waypoints& waypoints, const Landmarks& landmarks,
                                           std::vector<Bend>& bends) const {
  Landmarks::Chosen chosen;
  std::map<int, int> first_sides;
  for (const std::vector<int>& slot : landmarks.chosen()) {
    std::vector<int>& sides = chosen.emplace_back();
    for (const int waypoint : slot) {
      const std::optional<Point> point = out_of_pocket(lattice_->nearest_point(waypoints.spot(waypoint)));
      if (!point) continue;
      const auto [entry, is_new] = first_sides.try_emplace(waypoint, 2 * std::ssize(bends));
      for (int side = 0; side < 4; ++side) sides.push_back(entry->second + side);
      if (!is_new) continue;
      const int half = half_of(waypoints.spot(waypoint));
      bends.push_back({*point, {{half, 0}, {0, half}}});
      bends.push_back({*point, {{0, half}, {-half, 0}}});
    }
  }
  return chosen;
}

/// `arrivals` has the costs of strings that go on round each bend. One that just ends there may be shorter.
void TautGraph::measure_landmarks(std::span<const Bend> bends, const Landmarks& arrivals) {
  landmarks_ = arrivals;
  std::vector<Link> in_sight;
  for (int index = 0; index < std::ssize(bends); ++index) {
    link(bends[index].point, End::goal, in_sight);
    const Landmarks::Costs costs = arrivals.through(in_sight);
    landmarks_.set(2 * index, costs);
    landmarks_.set(2 * index + 1, costs);
  }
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
