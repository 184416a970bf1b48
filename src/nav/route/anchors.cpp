#include "nav/route/anchors.hpp"

#include <algorithm>

namespace sitrep::route {
namespace {

struct Strip {
  int row = 0;
  int first = 0;
  int last = 0;
};

/// Cuts the rows at even intervals from the middle. The strips grow with a huge map, to keep their number in bounds.
BitRows find_strip_starts(const Lattice& lattice) {
  constexpr int shortest = 16;
  constexpr int most_in_a_row = 64;
  const int length = std::max(shortest, lattice.width() / most_in_a_row);
  const auto band_of = [&](int column) { return (steps_from_middle(column, lattice.width()) + length / 2) / length; };
  BitRows cuts(lattice.width(), 1, false);
  for (int column = 1; column < lattice.width(); ++column) {
    if (band_of(column) != band_of(column - 1)) cuts.set(column, 0);
  }

  const BitRows& closed = lattice.closed();
  BitRows starts(lattice.width(), lattice.height(), false);
  for (int row = 0; row < lattice.height(); ++row) {
    for (int word = 0; word < starts.words(); ++word) {
      const int column = 64 * word;
      starts.set_word(word, row,
                      ~closed.window(column, row) & (closed.word_from(column - 1, row) | cuts.window(column, 0)));
    }
  }
  return starts;
}

/// The strips and how they touch.
class Strips {
 public:
  Strips(const Lattice& lattice, const CountedBits& starts) : lattice_(&lattice), starts_(&starts) {
    for (int row = 0; row < lattice.height(); ++row) {
      starts.bits().for_each_set(row, [&](int first) {
        const int next = starts.bits().next_set(first + 1, lattice.width() - 1, row);
        strips_.push_back({row, first, std::min(next, lattice.closed().next_set(first, next, row)) - 1});
      });
    }
  }

  [[nodiscard]] int count() const { return static_cast<int>(strips_.size()); }

  [[nodiscard]] Spot middle_of(int index) const {
    const Strip& strip = strips_[index];
    return (lattice_->spot_of({strip.first, strip.row}) + lattice_->spot_of({strip.last, strip.row})) / 2.0F;
  }

  template <class Visit>
  void for_each_neighbour(int index, Visit visit) const {
    const Strip& strip = strips_[index];
    if (lattice_->is_open({strip.first - 1, strip.row})) visit(index - 1);
    if (lattice_->is_open({strip.last + 1, strip.row})) visit(index + 1);
    for (const int row : {strip.row - 1, strip.row + 1}) {
      if (row < 0 || row >= lattice_->height()) continue;
      const int first = starts_->number_at(strip.first, row) + (lattice_->is_open({strip.first, row}) ? 0 : 1);
      const int last = starts_->number_at(strip.last, row);
      for (int other = first; other <= last; ++other) visit(other);
    }
  }

 private:
  const Lattice* lattice_;
  const CountedBits* starts_;
  std::vector<Strip> strips_;
};

/// Spreads each waypoint from its own strip for as long as it is the nearest. It goes in waves, each of which reads
/// only what the one before left, so the order within a wave does not matter.
std::vector<int> nearest_waypoints(const Strips& strips, const CountedBits& starts, const Waypoints& waypoints) {
  std::vector<int> nearest(strips.count(), no_node);
  std::vector<std::pair<int, int>> wave;
  std::vector<std::pair<int, int>> next_wave;
  const auto offer = [&](int strip, int waypoint) {
    int& held = nearest[strip];
    if (held == waypoint) return;
    const Spot middle = strips.middle_of(strip);
    const auto rank = [&](int candidate) {
      return std::pair(distance_squared(middle, waypoints.spot(candidate)), candidate);
    };
    if (held != no_node && rank(held) < rank(waypoint)) return;
    held = waypoint;
    next_wave.emplace_back(strip, waypoint);
  };

  for (int row = 0; row < waypoints.points().height(); ++row) {
    waypoints.points().for_each_set(
        row, [&](int column) { offer(starts.number_at(column, row), waypoints.at({column, row})); });
  }
  while (!next_wave.empty()) {
    std::swap(wave, next_wave);
    next_wave.clear();
    std::erase_if(wave, [&](const auto& change) { return nearest[change.first] != change.second; });
    for (const auto& change : wave)
      strips.for_each_neighbour(change.first, [&](int other) { offer(other, change.second); });
  }
  return nearest;
}

}  // namespace

Anchors::Anchors(const Lattice& lattice, const Waypoints& waypoints, const Regions& regions)
    : strip_starts_(find_strip_starts(lattice)) {
  const Strips strips(lattice, strip_starts_);
  anchors_.reserve(strips.count());
  for (const int waypoint : nearest_waypoints(strips, strip_starts_, waypoints)) {
    anchors_.push_back({waypoint == no_node ? no_region : regions.of_node[waypoint], waypoint});
  }

  // What is left are rectangles, whose first strip comes before the rest and which every later strip touches from above
  // or from the right.
  int region_count = regions.count;
  for (int strip = 0; strip < strips.count(); ++strip) {
    int& region = anchors_[strip].region;
    if (region != no_region) continue;
    strips.for_each_neighbour(strip, [&](int other) { region = std::max(region, anchors_[other].region); });
    if (region == no_region) region = region_count++;
  }
}

}  // namespace sitrep::route
