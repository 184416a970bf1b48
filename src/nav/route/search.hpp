#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "nav/route/graph.hpp"

namespace sitrep::route {

class Landmarks;

/// An A* search over a graph. It keeps its memory from one run to the next, but nothing that it has learnt.
class Search {
 public:
  struct Problem {
    std::span<const Link> starts;
    std::span<const Link> goals;  ///< The links from the goal, which are walked the other way.
    Spot goal_spot{};
    float bound = unreached;  ///< The cost of a route that is known already.
  };

  /// The nodes of a route, in order; none if it would not beat the bound. They last until the next run.
  std::span<const int> run(const Graph& graph, const Landmarks& landmarks, const Problem& problem);

 private:
  struct Visit {
    float cost = unreached;          ///< From the start. Negative once the node is expanded, so nothing beats it.
    float cost_to_goal = unreached;  ///< By a direct link.
  };

  /// The nodes that one expansion reached more cheaply than before. Few of them are ever expanded in turn, so the
  /// queue holds only the best of each batch.
  struct Batch {
    int node = no_node;
    int parent = 0;           ///< The batch that reached `node`.
    std::uint32_t first = 0;  ///< Its range of `offers_`.
    std::uint32_t end = 0;
  };

  /// A priority above a node, so that comparing offers as numbers breaks ties by node.
  using Offer = std::uint64_t;

  struct Entry {
    Offer offer = 0;
    int batch = 0;
  };

  template <class Guess>
  void expand(Batch batch, float cost, std::span<const Link> links, Guess guess);
  void enqueue(Offer offer, int batch);
  [[nodiscard]] Offer best_of(int batch) const;
  void forget(const Problem& problem);

  std::vector<Visit> visits_;
  std::vector<Batch> batches_;
  std::vector<Offer> offers_;  ///< Only ever grows; the last batch says how much is in use.
  std::vector<Entry> queue_;
  std::vector<int> path_;
};

/// A search, and room for the links of its two ends.
struct SearchMemory {
  Search search;
  std::vector<Link> starts;
  std::vector<Link> goals;
};

}  // namespace sitrep::route
