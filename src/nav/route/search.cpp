#include "nav/route/search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "nav/route/landmarks.hpp"

namespace sitrep::route {
namespace {

/// Guesses are inflated by this, so the search follows one good way instead of comparing all that are nearly as good.
/// It bounds how much more than the best a route can cost.
constexpr float haste = 1.05F;

constexpr float expanded = -1;

constexpr std::uint64_t no_offer = ~std::uint64_t{0};

// Floats that are not negative have the order of their bits.
std::uint64_t offer_of(float priority, int node) {
  return std::uint64_t{std::bit_cast<std::uint32_t>(priority)} << 32 | static_cast<std::uint32_t>(node);
}
float priority_of(std::uint64_t offer) { return std::bit_cast<float>(static_cast<std::uint32_t>(offer >> 32)); }
int node_of(std::uint64_t offer) { return static_cast<int>(static_cast<std::uint32_t>(offer)); }

constexpr auto is_later = [](const auto& a, const auto& b) { return a.offer > b.offer; };

}  // namespace

// Whether a link improves on what is known is too irregular to guess, so the loops over links do not branch.
template <class Guess>
void Search::expand(Batch batch, float cost, std::span<const Link> links, Guess guess) {
  batch.first = batches_.empty() ? 0 : batches_.back().end;
  if (offers_.size() < batch.first + links.size()) offers_.resize(2 * (batch.first + links.size()));
  Offer* const first = offers_.data() + batch.first;
  Offer* end = first;
  Visit* const visits = visits_.data();
  for (const Link link : links) {
    const float known = visits[link.to].cost;
    const float offered = cost + link.cost;
    visits[link.to].cost = offered < known ? offered : known;
    *end = static_cast<Offer>(link.to);
    end += offered < known ? 1 : 0;
  }
  Offer best = no_offer;
  for (Offer& offer : std::span(first, end)) {
    const int node = node_of(offer);
    offer = offer_of(visits[node].cost + guess(node), node);
    best = std::min(best, offer);
  }
  batch.end = batch.first + static_cast<std::uint32_t>(end - first);
  batches_.push_back(batch);
  enqueue(best, static_cast<int>(batches_.size()) - 1);
}

void Search::enqueue(Offer offer, int batch) {
  if (offer == no_offer) return;
  queue_.push_back({offer, batch});
  std::ranges::push_heap(queue_, is_later);
}

Search::Offer Search::best_of(int batch) const {
  Offer best = no_offer;
  for (std::uint32_t index = batches_[batch].first; index < batches_[batch].end; ++index) {
    const Offer offer = offers_[index];
    best = std::min(best, offer | -Offer{visits_[node_of(offer)].cost < 0});
  }
  return best;
}

std::span<const int> Search::run(const Graph& graph, const Landmarks& landmarks, const Problem& problem) {
  if (std::ssize(visits_) < graph.size()) visits_.resize(graph.size());
  for (const Link& link : problem.goals) visits_[link.to].cost_to_goal = link.cost;
  const Landmarks::Costs goal_costs = landmarks.through(problem.goals);
  const auto guess = [&](int node) {
    const float straight = glm::distance(graph.spots[node], problem.goal_spot);
    return haste * std::max(straight, landmarks.least_cost(landmarks.of(node), goal_costs));
  };

  float best = problem.bound;
  int last = 0;
  expand({}, 0, problem.starts, guess);
  while (!queue_.empty() && priority_of(queue_.front().offer) < best) {
    const Entry entry = queue_.front();
    std::ranges::pop_heap(queue_, is_later);
    queue_.pop_back();
    const int node = node_of(entry.offer);
    const float cost = std::exchange(visits_[node].cost, expanded);
    enqueue(best_of(entry.batch), entry.batch);
    if (cost == expanded) continue;
    if (cost + visits_[node].cost_to_goal < best) {
      best = cost + visits_[node].cost_to_goal;
      last = static_cast<int>(batches_.size());
    }
    expand({node, entry.batch}, cost, graph.links_of(node), guess);
  }

  path_.clear();
  for (int batch = last; batch != 0; batch = batches_[batch].parent) path_.push_back(batches_[batch].node);
  std::ranges::reverse(path_);
  forget(problem);
  return path_;
}

void Search::forget(const Problem& problem) {
  for (const Offer offer : std::span(offers_).first(batches_.back().end)) visits_[node_of(offer)] = {};
  for (const Link& link : problem.goals) visits_[link.to] = {};
  batches_.clear();
  queue_.clear();
}

}  // namespace sitrep::route
