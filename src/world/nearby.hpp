#pragma once

#include "nav/sight.hpp"
#include "world/place_grid.hpp"

// Every question about who is where. Answers come in the grid's order, whatever the vector instructions.
namespace sitrep {

/// Items that were found, and how far east and north each lies from the place that was asked about. The answers to many
/// questions may follow each other in one of these.
struct Nearby {
  Column<float> east;
  Column<float> north;
  Column<std::int32_t> item;
  int count = 0;

  void clear() { count = 0; }
  [[nodiscard]] Vec2 offset(int index) const { return {east[index], north[index]}; }
  [[nodiscard]] std::span<const std::int32_t> items() const { return {item.data(), static_cast<std::size_t>(count)}; }
};

/// Appends the items within `radius` of `centre`.
void gather_within(const PlaceGrid& grid, int layer, Vec2 centre, float radius, Nearby& found);

/// Appends the items in the rectangle that reaches `margin` beyond the line from `from` to `to` on every side.
void gather_along(const PlaceGrid& grid, int layer, Vec2 from, Vec2 to, float margin, Nearby& found);

int count_within(const PlaceGrid& grid, int layer, Vec2 centre, float radius);

/// The index of the nearest in a range that is not empty; of equals, the first.
int nearest_of(const Nearby& found, Range range);

/// Drops from a range the entry `hidden`, and all others that `wall` hides from `eye`, the place that they were
/// gathered round. Returns what is left. It may overwrite `most_lanes` entries past the range.
Range drop_hidden(Nearby& found, Range range, int hidden, Vec2 eye, const WallCross& wall);

}  // namespace sitrep
