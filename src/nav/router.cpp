#include "nav/router.hpp"

#include "nav/passage.hpp"
#include "nav/route/foothold.hpp"
#include "nav/route/polish.hpp"

namespace sitrep {

using namespace route;

namespace {

/// Stepping out of pockets may lengthen a route by twice the steps. It is allowed one, and this share of the distance.
constexpr float pocket_steps_share = 0.025F;

/// Appends the points between two joined footholds to a route.
class Planner {
 public:
  Planner(const Network& network, SearchMemory& memory, std::vector<Vec2>& points)
      : network_(&network), lattice_(&network.lattice), memory_(&memory), points_(&points) {}

  void plan(const Foothold& start, const Foothold& goal) {
    points_->push_back(start.place);
    const bool is_straight = straight_cost(start.place, goal.place) <= glm::distance(start.place, goal.place);
    if (!is_straight && start.anchor.region != niche_region && !go_by_bends(start, goal)) go_by_waypoints(start, goal);
    points_->push_back(goal.place);
    straighten(lattice_->terrain(), lattice_->radius(), *points_);
    ease_corners(lattice_->terrain(), lattice_->radius(), *points_);
  }

 private:
  /// Says whether the taut graph could be used.
  bool go_by_bends(const Foothold& start, const Foothold& goal) {
    if (!network_->taut) return false;
    const TautGraph& taut = *network_->taut;
    const std::optional<Point> first = taut.out_of_pocket(lattice_->nearest_point(start.spot));
    const std::optional<Point> last = taut.out_of_pocket(lattice_->nearest_point(goal.spot));
    if (!first || !last) return false;
    const Spot from = lattice_->spot_of(*first);
    const Spot to = lattice_->spot_of(*last);
    const float steps_out = glm::distance(start.spot, from) + glm::distance(goal.spot, to);
    if (steps_out > 1 + pocket_steps_share * glm::distance(from, to)) return false;

    taut.link(*first, TautGraph::End::start, memory_->starts);
    taut.link(*last, TautGraph::End::goal, memory_->goals);
    add(start.spot);
    if (!go(taut.graph(), taut.landmarks(), from, to)) {
      points_->resize(1);
      return false;
    }
    add(goal.spot);
    return true;
  }

  void go_by_waypoints(const Foothold& start, const Foothold& goal) {
    link_to_waypoints(*network_, start, memory_->starts);
    link_to_waypoints(*network_, goal, memory_->goals);
    go(network_->graph, network_->landmarks, start.spot, goal.spot);
  }

  /// Searches between two spots whose links are in the memory, and says whether it found a way.
  bool go(const Graph& graph, const Landmarks& landmarks, Spot from, Spot to) {
    // No node need lie between two spots that are in sight of each other.
    const float metres = straight_cost(lattice_->place_of(from), lattice_->place_of(to));
    const float bound = metres * lattice_->terrain().cells_per_metre();
    const std::span<const int> path =
        memory_->search.run(graph, landmarks, {memory_->starts, memory_->goals, to, bound});
    add(from);
    for (const int node : path) add(graph.spots[node]);
    add(to);
    return !path.empty() || bound != unreached;
  }

  void add(Spot spot) {
    const Vec2 place = lattice_->place_of(spot);
    if (place != points_->back()) points_->push_back(place);
  }

  [[nodiscard]] float straight_cost(Vec2 from, Vec2 to) const {
    const Terrain& terrain = lattice_->terrain();
    return can_walk(terrain, from, to, lattice_->radius()) ? walking_cost(terrain, from, to) : unreached;
  }

  const Network* network_;
  const Lattice* lattice_;
  SearchMemory* memory_;
  std::vector<Vec2>* points_;
};

}  // namespace

Router::Router(const Terrain& terrain, float radius) : network_(std::make_shared<const Network>(terrain, radius)) {}

RouteEnd Router::find(Vec2 from, Vec2 to, Scratch& scratch, std::vector<Vec2>& points) const {
  points.clear();
  const Foothold start = foothold_at(*network_, from);
  const Foothold goal = foothold_at(*network_, to);
  if (!are_joined(network_->lattice, start, goal)) return RouteEnd::nowhere;
  Planner(*network_, scratch.memory_, points).plan(start, goal);
  if (start.place != from) points.insert(points.begin(), from);
  return goal.place == to ? RouteEnd::goal : RouteEnd::near_goal;
}

bool Router::connects(Vec2 from, Vec2 to) const {
  return are_joined(network_->lattice, rough_foothold_at(*network_, from), rough_foothold_at(*network_, to));
}

float Router::estimate(Vec2 from, Vec2 to) const {
  const Foothold start = rough_foothold_at(*network_, from);
  const Foothold goal = rough_foothold_at(*network_, to);
  if (!are_joined(network_->lattice, start, goal)) return unreached;
  const float straight = glm::distance(start.place, goal.place);
  const int first = start.anchor.waypoint;
  const int last = goal.anchor.waypoint;
  if (first == no_node) return straight;

  // The ends need about the same detour as the waypoints near them.
  const Landmarks& landmarks = network_->landmarks;
  const std::vector<Spot>& spots = network_->graph.spots;
  const float detour =
      landmarks.least_cost(landmarks.of(first), landmarks.of(last)) - octile_length(spots[last] - spots[first]);
  return straight + std::max(detour, 0.0F) * network_->lattice.terrain().map().cell;
}

}  // namespace sitrep
