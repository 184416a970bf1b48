#include "boost_astar.hpp"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <stdexcept>

#include "stopwatch.hpp"

namespace sitrep::bench {
namespace {

/// √2 to twenty binary places. Sums of it are exact, so paths of one length tie and no vertex is opened twice.
constexpr double diagonal_step = 0x1.6A09Ep0;

/// The files list lengths to as few as two decimal places, or six digits.
constexpr double listing_error = 0.05;

using Vertex = std::uint32_t;

struct Edge {
  double length = 0;
};

using CellGraph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge, boost::no_property, Vertex, Vertex>;

/// Throwing from a visitor is how Boost's search is stopped.
struct Arrived {};

struct GoalWatch : boost::default_astar_visitor {
  Vertex goal = 0;

  void examine_vertex(Vertex vertex, const CellGraph& /*graph*/) const {
    if (vertex == goal) throw Arrived{};
  }
};

class GridSearch {
 public:
  /// Vertices are numbered in the file's order, from the north edge.
  explicit GridSearch(const Terrain& terrain) : terrain_(&terrain), vertices_(terrain.map().cells.size()) {
    for (int row = terrain.map().height - 1; row >= 0; --row) {
      for (int column = 0; column < terrain.map().width; ++column) {
        if (!is_open({column, row})) continue;
        vertex_at({column, row}) = static_cast<Vertex>(cells_.size());
        cells_.emplace_back(column, row);
      }
    }
    graph_ = join_cells();
    parents_.resize(cells_.size());
    distances_.resize(cells_.size());
    ranks_.resize(cells_.size());
    colours_.resize(cells_.size());
  }

  double length_between(Cell start, Cell goal) {
    const auto octile_distance = [&](Vertex vertex) {
      const int east = std::abs(cells_[vertex].x - goal.x);
      const int north = std::abs(cells_[vertex].y - goal.y);
      return std::max(east, north) + (diagonal_step - 1) * std::min(east, north);
    };
    try {
      boost::astar_search(graph_, vertex_at(start), octile_distance,
                          boost::visitor(GoalWatch{{}, vertex_at(goal)})
                              .weight_map(boost::get(&Edge::length, graph_))
                              .predecessor_map(parents_.data())
                              .distance_map(distances_.data())
                              .rank_map(ranks_.data())
                              .color_map(colours_.data()));
    } catch (const Arrived&) {
      return distances_[vertex_at(goal)];
    }
    return 0;
  }

 private:
  [[nodiscard]] bool is_open(Cell cell) const { return !terrain_->unwalkable().rows.at(cell.x, cell.y); }
  Vertex& vertex_at(Cell cell) { return vertices_[cell.y * terrain_->map().width + cell.x]; }

  /// A diagonal step may not cut a corner.
  CellGraph join_cells() {
    constexpr std::array<Cell, 8> steps{{{-1, 1}, {0, 1}, {1, 1}, {-1, 0}, {1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    std::vector<std::pair<Vertex, Vertex>> ends;
    std::vector<Edge> edges;
    for (const Cell cell : cells_) {
      for (const Cell step : steps) {
        if (!is_open(cell + step) || !is_open(cell + Cell{step.x, 0}) || !is_open(cell + Cell{0, step.y})) continue;
        ends.emplace_back(vertex_at(cell), vertex_at(cell + step));
        edges.push_back({step.x != 0 && step.y != 0 ? diagonal_step : 1});
      }
    }
    return {boost::edges_are_sorted, ends.begin(), ends.end(), edges.begin(), static_cast<Vertex>(cells_.size())};
  }

  const Terrain* terrain_;
  std::vector<Vertex> vertices_;  ///< By cell.
  std::vector<Cell> cells_;       ///< By vertex.
  CellGraph graph_;
  std::vector<Vertex> parents_;
  std::vector<double> distances_;
  std::vector<double> ranks_;
  std::vector<boost::default_color_type> colours_;
};

}  // namespace

double time_boost_astar(const Terrain& terrain, std::span<const Scenario> scenarios) {
  GridSearch search(terrain);
  const double seconds = time_of([&] {
    for (const Scenario& scenario : scenarios) {
      if (std::abs(search.length_between(Cell(scenario.from), Cell(scenario.to)) - scenario.optimum) > listing_error) {
        throw std::runtime_error(
            to_string({Severity::error, scenario.origin, "Boost's A* does not find the listed length"}));
      }
    }
  });
  return seconds / static_cast<double>(scenarios.size());
}

}  // namespace sitrep::bench
