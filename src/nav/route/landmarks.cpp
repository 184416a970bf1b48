#include "nav/route/landmarks.hpp"

#include <glm/common.hpp>
#include <limits>

namespace sitrep::route {
namespace {

constexpr int most_units = std::numeric_limits<std::int16_t>::max();

/// Each landmark takes a pass over the whole graph, so a huge one gets fewer. They come in pairs.
int landmarks_for(int node_count) {
  constexpr int node_visits = 8'000'000;
  constexpr int fewest = 4;
  return std::clamp(node_visits / node_count / 2 * 2, fewest, Landmarks::most);
}

/// The cost from each node to the nearest source. Few links cost less than 1, so buckets that wide sort the queue
/// well enough, and a node that improves within its bucket is simply queued again.
std::vector<float> costs_from(std::span<const int> sources, const Graph& graph) {
  constexpr std::size_t bucket_count = 1024;
  std::vector<float> costs(graph.size(), unreached);
  std::vector<std::vector<Link>> buckets(bucket_count);
  std::size_t queued = 0;
  const auto reach = [&](int node, float cost) {
    costs[node] = cost;
    buckets[static_cast<std::size_t>(cost) % bucket_count].push_back({node, cost});
    ++queued;
  };

  for (const int source : sources) reach(source, 0);
  std::vector<Link> later_laps;
  for (std::size_t whole = 0; queued > 0; ++whole) {
    std::vector<Link>& bucket = buckets[whole % bucket_count];
    while (!bucket.empty()) {
      const Link entry = bucket.back();
      bucket.pop_back();
      if (static_cast<std::size_t>(entry.cost) > whole) {
        later_laps.push_back(entry);
        continue;
      }
      --queued;
      if (entry.cost > costs[entry.to]) continue;
      for (const Link& link : graph.links_of(entry.to)) {
        if (entry.cost + link.cost < costs[link.to]) reach(link.to, entry.cost + link.cost);
      }
    }
    bucket.insert(bucket.end(), later_laps.begin(), later_laps.end());
    later_laps.clear();
  }
  return costs;
}

std::vector<int> most_remote_of_each_region(std::span<const float> remoteness, const Regions& regions) {
  std::vector<int> chosen(regions.count, no_node);
  for (int node = 0; node < std::ssize(remoteness); ++node) {
    int& best = chosen[regions.of_node[node]];
    if (best == no_node || remoteness[node] > remoteness[best]) best = node;
  }
  return chosen;
}

/// For each landmark, its mirror image if that is just as remote, and otherwise `no_node`. Taking both keeps the
/// landmarks of a symmetric map symmetric.
std::vector<int> twins_of(std::span<const int> landmarks, std::span<const float> remoteness, const Graph& graph,
                          const Regions& regions) {
  std::vector<int> twins;
  for (const int landmark : landmarks) {
    int& twin = twins.emplace_back(no_node);
    const Spot folded = glm::abs(graph.spots[landmark]);
    for (int next = landmark + 1; twin == no_node && next < graph.size() && glm::abs(graph.spots[next]) == folded;
         ++next) {
      if (remoteness[next] == remoteness[landmark] && regions.of_node[next] == regions.of_node[landmark]) twin = next;
    }
  }
  return twins;
}

}  // namespace

Landmarks::Landmarks(const Graph& graph, const Regions& regions) : costs_(graph.size()) {
  const int count = graph.size();
  if (count == 0) return;

  // The first landmarks are the furthest from the middle of the map, and each later one from all before it.
  std::vector<float> remoteness(count);
  for (int node = 0; node < count; ++node) remoteness[node] = length_squared(graph.spots[node]);
  const auto add = [&](int slot, std::span<const int> landmarks) {
    const std::vector<float> costs = costs_from(landmarks, graph);
    chosen_.emplace_back(landmarks.begin(), landmarks.end());
    // No two nodes are further apart than by way of the first landmark.
    if (slot == 0) unit_ = 2 * (std::ranges::max(costs) + 1) / most_units;
    for (int node = 0; node < count; ++node) {
      costs_[node][slot] = in_units(costs[node]);
      remoteness[node] = slot == 0 ? costs[node] : std::min(remoteness[node], costs[node]);
    }
  };
  for (int slot = 0; slot < landmarks_for(count); slot += 2) {
    const std::vector<int> firsts = most_remote_of_each_region(remoteness, regions);
    const std::vector<int> twins = twins_of(firsts, remoteness, graph, regions);
    add(slot, firsts);
    std::vector<int> seconds = most_remote_of_each_region(remoteness, regions);
    for (std::size_t region = 0; region < twins.size(); ++region) {
      if (twins[region] != no_node) seconds[region] = twins[region];
    }
    add(slot + 1, seconds);
  }
}

Landmarks Landmarks::measured_on(const Graph& graph, Chosen chosen) const {
  Landmarks result;
  result.unit_ = unit_;
  result.costs_.resize(graph.size());
  for (std::size_t slot = 0; slot < chosen.size(); ++slot) {
    const std::vector<float> costs = costs_from(chosen[slot], graph);
    for (int node = 0; node < graph.size(); ++node) result.costs_[node][slot] = in_units(costs[node]);
  }
  result.chosen_ = std::move(chosen);
  return result;
}

std::int16_t Landmarks::in_units(float cost) const {
  return static_cast<std::int16_t>(std::min(cost / unit_, float{most_units}));
}

Landmarks::Costs Landmarks::through(std::span<const Link> links) const {
  Costs least{};
  std::fill_n(least.begin(), chosen_.size(), most_units);
  for (const Link& link : links) {
    const std::int16_t step = in_units(link.cost);
    const auto headroom = static_cast<std::int16_t>(most_units - step);
    const Costs& costs = costs_[link.to];
#pragma GCC unroll 1
    for (int landmark = 0; landmark < most; ++landmark) {
      least[landmark] =
          std::min(least[landmark], static_cast<std::int16_t>(std::min(costs[landmark], headroom) + step));
    }
  }
  return least;
}

}  // namespace sitrep::route
