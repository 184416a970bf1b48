#include "nav/route/views.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "nav/route/light.hpp"

namespace sitrep::route {
namespace {

/// The budget for entries, which bounds both memory and time: so many for each tile, within these limits.
constexpr int entries_a_tile = 96;
constexpr int least_budget = 200'000;
constexpr int greatest_budget = 2'000'000;

}  // namespace

/// Gathers entries side by side, and then files them by tile.
class Views::Builder {
 public:
  explicit Builder(const Lattice& lattice) {
    views_.tiles_across_ = lattice.width() / tile_side + 1;
    latest_entries_.assign(views_.tile_of({lattice.width(), lattice.height()}) + 1, -1);
    budget_ = std::clamp<std::size_t>(entries_a_tile * latest_entries_.size(), least_budget, greatest_budget);
  }

  [[nodiscard]] bool is_within_budget() const { return entries_.size() <= budget_; }

  void add(int side, std::span<const Stretch> lit) {
    first_of_side_ = static_cast<int>(entries_.size());
    side_ = side;
    for (const Stretch& stretch : lit) add(stretch);
  }

  /// Adds more to the last side.
  void add(const Stretch& stretch) {
    constexpr std::uint64_t first_row = 0xFF;
    constexpr std::uint64_t first_column = 0x0101'0101'0101'0101;
    const int offset = stretch.line % tile_side;
    const std::uint64_t line = stretch.is_column ? first_column << offset : first_row << (tile_side * offset);
    const int bits_a_step = stretch.is_column ? tile_side : 1;
    const int line_start = stretch.is_column ? 0 : tile_side * offset;
    const int tile_step = stretch.is_column ? views_.tiles_across_ : 1;
    int tile =
        views_.tile_of(stretch.is_column ? Point{stretch.line, stretch.first} : Point{stretch.first, stretch.line});

    std::uint64_t mask = line & ~std::uint64_t{0} << (line_start + stretch.first % tile_side * bits_a_step);
    for (int more = stretch.last / tile_side - stretch.first / tile_side; more > 0; --more, tile += tile_step) {
      mask_of(tile) |= std::exchange(mask, line);
    }
    const int end = line_start + (stretch.last % tile_side + 1) * bits_a_step;
    mask_of(tile) |= mask & ~std::uint64_t{0} >> (64 - end);
  }

  Views finish() {
    std::vector<int>& first = views_.first_entries_;
    first.resize(latest_entries_.size() + 1);
    for (const Entry& entry : entries_) ++first[entry.tile];
    std::partial_sum(first.begin(), first.end(), first.begin());
    views_.sides_.resize(entries_.size());
    views_.masks_.resize(entries_.size());
    for (const Entry& entry : entries_) {
      const int index = --first[entry.tile];
      views_.sides_[index] = entry.side;
      views_.masks_[index] = entry.mask;
    }
    return std::move(views_);
  }

 private:
  struct Entry {
    int tile = 0;
    int side = 0;
    std::uint64_t mask = 0;
  };

  std::uint64_t& mask_of(int tile) {
    int& latest = latest_entries_[tile];
    if (latest < first_of_side_) {
      latest = static_cast<int>(entries_.size());
      entries_.push_back({tile, side_});
    }
    return entries_[latest].mask;
  }

  Views views_;
  std::size_t budget_;
  std::vector<Entry> entries_;
  std::vector<int> latest_entries_;  ///< By tile.
  int side_ = 0;
  int first_of_side_ = 0;
};

std::optional<Views> Views::build(const Lattice& lattice, std::span<const Bend> bends) {
  Builder builder(lattice);
  Light light(lattice);
  int side = 0;
  for (const Bend& bend : bends) {
    for (const Cone cone : {bend.cone, bend.cone.reversed()}) {
      builder.add(side++, light.shine(bend.point, cone));
      builder.add({false, bend.point.y, bend.point.x, bend.point.x});
      if (!builder.is_within_budget()) return std::nullopt;
    }
  }
  return builder.finish();
}

}  // namespace sitrep::route
