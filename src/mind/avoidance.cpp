#include "mind/avoidance.hpp"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mind/avoidance.cpp"
#include <hwy/foreach_target.h>

#include "base/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sitrep::HWY_NAMESPACE {
namespace {

/// The room that walkers like to leave when they pass, in metres.
constexpr float passing_gap = 0.15F;
/// How far ahead a collision matters, in seconds.
constexpr float foresight = 1.5F;
/// The time allowed for a swerve on top of the time to the collision, in seconds.
constexpr float swerve_time = 0.35F;
/// Walkers act as if those coming at them were this many seconds of their speed farther left, so both keep right.
constexpr float keep_right = 0.01F;
/// How fast bodies that overlap part, in m/s for each metre of overlap.
constexpr float stiffness = 10;
/// The share of the speed at which they close that each of two touching bodies gives up.
constexpr float braking = 0.5F;
/// The most bodies of one cell that are avoided. No more fit in it unless they overlap.
constexpr int most_in_cell = 24;
/// A swerve slower than this is not worth a step, in m/s.
constexpr float slightest_swerve = 0.1F;
constexpr float tiny = 1e-6F;

/// A vector's worth of consecutive entries, which are all swerving round the same candidates.
struct Walkers {
  Vectors place;
  Vectors intent;
  Floats radius;
  Vectors swerve;
  Floats coincident;  ///< How many bodies are at exactly this place, its own included.
};

/// A candidate out of range adds exactly nothing, so the sum does not depend on who shares the vector.
HWY_INLINE void swerve_round(const NeighbourIndex& index, int other, Floats range_squared, Walkers& walkers) {
  const Vectors offset = minus(all(index.x[other], index.y[other]), walkers.place);
  const Vectors closing = minus(walkers.intent, all(index.velocity_x[other], index.velocity_y[other]));
  const Floats distance_squared = dot(offset, offset);
  const Mask apart = distance_squared > all(0);
  const Mask near = hn::And(apart, distance_squared < range_squared);
  const Floats touching = walkers.radius + all(index.radius[other]);
  const Floats approach = dot(offset, closing);
  walkers.coincident = walkers.coincident + hn::IfThenZeroElse(apart, all(1));

  // Widen the gap at the moment when the two will be closest.
  const Floats time = hn::Min(hn::Max(approach / (dot(closing, closing) + all(tiny)), all(0)), all(foresight));
  const Vectors leftwards{closing.y * all(-keep_right), closing.x * all(keep_right)};
  const Vectors miss = plus(minus(offset, times(closing, time)), leftwards);
  const Floats miss_distance = hn::Sqrt(dot(miss, miss)) + all(tiny);
  const Floats shortfall = hn::Max(touching + all(passing_gap) - miss_distance, all(0));
  const Floats dodge = hn::IfThenElseZero(near, shortfall / (miss_distance * (time + all(swerve_time))));
  walkers.swerve = minus(walkers.swerve, times(miss, dodge));

  // Stop pushing into a body that it touches, and back out of it.
  const Mask touches = hn::And(near, distance_squared < touching * touching);
  if (hn::AllFalse(floats, touches)) return;
  const Floats distance = hn::Sqrt(distance_squared) + all(tiny);
  const Floats away = hn::Max(approach, all(0)) / distance * all(braking) + (touching - distance) * all(stiffness);
  walkers.swerve = minus(walkers.swerve, times(offset, hn::IfThenElseZero(touches, away / distance)));
}

/// The first entry from `cursor` on whose key is at least `key`.
HWY_INLINE int advance(const NeighbourIndex& index, int cursor, int key) {
  while (true) {
    const int smaller = static_cast<int>(hn::CountTrue(ints, load(&index.key[cursor]) < hn::Set(ints, key)));
    cursor += smaller;
    if (smaller < lanes()) return cursor;
  }
}

HWY_INLINE int first_with(const NeighbourIndex& index, int key) {
  return static_cast<int>(std::lower_bound(index.key.begin(), index.key.end(), key) - index.key.begin());
}

/// Bodies at exactly one place have no direction to part in, so each takes one that comes from its row.
HWY_INLINE Vectors scatter(Ints rows) {
  const Ints mixed = (rows & hn::Set(ints, 0xFFFF)) * hn::Set(ints, 0x4F1B);
  const auto component = [](Ints bits) HWY_ATTR {
    return (hn::ConvertTo(floats, bits & hn::Set(ints, 0xFF)) - all(127.5F)) * all(1.0F / 64);
  };
  return {component(mixed), component(hn::ShiftRight<8>(mixed))};
}

}  // namespace

void intend_headings(const Bodies& bodies, Minds& minds, Range rows) {
  constexpr float stopping_time = 0.2F;
  for (int row = rows.begin; row < rows.end; row += lanes()) {
    const Vectors way =
        minus(load(minds.heading_x.data(), minds.heading_y.data(), row), load(bodies.x.data(), bodies.y.data(), row));
    store(capped(times(way, all(1 / stopping_time)), load(&minds.pace[row])), minds.intent_x.data(),
          minds.intent_y.data(), row);
  }
}

void find_swerves(const NeighbourIndex& index, const Minds& minds, Range entries, Swerves& swerves) {
  // The candidates are three runs: in the strip to the south, in the walkers' own and in the one to the north.
  const std::array<int, 3> strips{-index.strip_stride, 0, index.strip_stride};
  std::array<Range, 3> runs;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    runs[i].begin = runs[i].end = first_with(index, index.key[entries.begin] + strips[i] - 1);
  }
  // A little under the cell, so that rounding cannot put a neighbour two cells away.
  const Floats range_squared = all(square(0.99F * index.cell));

  for (int first = entries.begin; first < entries.end; first += lanes()) {
    const Ints rows = hn::IfThenElseZero(hn::RebindMask(ints, before(first, entries.end)), load(&index.row[first]));
    Walkers walkers{.place = load(index.x.data(), index.y.data(), first),
                    .intent = {hn::GatherIndex(floats, minds.intent_x.data(), rows),
                               hn::GatherIndex(floats, minds.intent_y.data(), rows)},
                    .radius = load(&index.radius[first]),
                    .swerve = all(0, 0),
                    .coincident = all(0)};
    const int last = std::min(first + lanes(), entries.end) - 1;
    int other = 0;
    for (std::size_t i = 0; i < runs.size(); ++i) {
      runs[i] = {advance(index, runs[i].begin, index.key[first] + strips[i] - 1),
                 advance(index, runs[i].end, index.key[last] + strips[i] + 2)};
      for (other = std::max(other, runs[i].begin); other < runs[i].end; ++other) {
        if (HWY_UNLIKELY(other >= most_in_cell && index.key[other] == index.key[other - most_in_cell])) {
          other = first_with(index, index.key[other] + 1) - 1;
        } else {
          swerve_round(index, other, range_squared, walkers);
        }
      }
    }
    const Vectors swerve = where(walkers.coincident > all(1), plus(walkers.swerve, scatter(rows)), walkers.swerve);
    store(where(dot(swerve, swerve) > all(square(slightest_swerve)), swerve, all(0, 0)), swerves.x.data(),
          swerves.y.data(), first);
  }
}

void intend_swerves(const NeighbourIndex& index, const Swerves& swerves, const Bodies& bodies, Minds& minds,
                    Range rows) {
  for (int row = rows.begin; row < rows.end; row += lanes()) {
    const Ints entries = hn::IfThenElseZero(hn::RebindMask(ints, before(row, rows.end)), load(&index.entry_of[row]));
    const Vectors swerve{hn::GatherIndex(floats, swerves.x.data(), entries),
                         hn::GatherIndex(floats, swerves.y.data(), entries)};
    const Vectors intent = plus(load(minds.intent_x.data(), minds.intent_y.data(), row), swerve);
    store(capped(intent, load(&bodies.top_speed[row])), minds.intent_x.data(), minds.intent_y.data(), row);
  }
}

}  // namespace sitrep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sitrep {

float avoidance_range(float widest_radius) {
  constexpr float gap = 2.2F;
  return 2 * widest_radius + gap;
}

HWY_EXPORT(intend_headings);
void intend_headings(const Bodies& bodies, Minds& minds, Range rows) {
  HWY_DYNAMIC_DISPATCH(intend_headings)(bodies, minds, rows);
}

HWY_EXPORT(find_swerves);
void find_swerves(const NeighbourIndex& index, const Minds& minds, Range entries, Swerves& swerves) {
  HWY_DYNAMIC_DISPATCH(find_swerves)(index, minds, entries, swerves);
}

HWY_EXPORT(intend_swerves);
void intend_swerves(const NeighbourIndex& index, const Swerves& swerves, const Bodies& bodies, Minds& minds,
                    Range rows) {
  HWY_DYNAMIC_DISPATCH(intend_swerves)(index, swerves, bodies, minds, rows);
}

}  // namespace sitrep
#endif
