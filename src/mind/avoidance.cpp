#include "mind/avoidance.hpp"

#include <algorithm>
#include <array>

#include "base/random.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mind/avoidance.cpp"
#include <hwy/foreach_target.h>

#include "base/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sitrep::HWY_NAMESPACE {
namespace {

// Metres, seconds and m/s.

/// The room that walkers like to leave when they pass, and the share of what is lacking that each makes.
constexpr float passing_gap = 0.4F;
constexpr float dodging_share = 0.5F;
/// The time allowed for a dodge, on top of the time until the two are closest.
constexpr float dodging_time = 0.5F;
/// Two that close more slowly than this are treated more and more as standing side by side.
constexpr float slow_closing = 0.35F;
/// A walker dodges as if it were this much farther right, so two who meet head-on both keep right.
constexpr float keep_right = 0.02F;
/// The fastest dodge of a walker whose way is clear, and of one that is held up.
constexpr float free_dodge = 3.8F;
constexpr float held_dodge = 0.8F;

/// A walker stays this long behind a body in its path; those beyond `following_gap` do not count.
constexpr float following_time = 0.18F;
constexpr float following_gap = 0.6F;
/// The share of their two radii within which a body is in a walker's path. It brushes past the rest.
constexpr float path_share = 0.5F;
/// How much the right of way counts against being in front.
constexpr float precedence = 1.7F;
/// How fast a walker backs off from one who goes first, and nudges aside one who is standing.
constexpr float backing_speed = 1.7F;
constexpr float nudging_speed = 0.4F;

/// Bodies nearer than `contact_gap` part at `stiffness` for each metre that they lack.
constexpr float contact_gap = 0.08F;
constexpr float stiffness = 12;

/// The most bodies of one cell that are avoided. No more fit in it unless they overlap.
constexpr int most_in_cell = 12;
/// Each walker has neighbours in three strips, a range's worth of cells to either side.
constexpr int most_neighbours = most_lanes * 3 * (2 * cells_per_range + 1) * most_in_cell + 1;
/// A swerve slower than this is not worth a step.
constexpr float slightest_swerve = 0.15F;
constexpr float tiny = 1e-6F;

int first_with(const NeighbourIndex& index, int key) {
  return static_cast<int>(std::lower_bound(index.key.begin(), index.key.end(), key) - index.key.begin());
}

/// A vector's worth of consecutive entries, which all meet the same candidates. A candidate that is out of a lane's
/// range changes nothing in that lane, so the result does not depend on who shares the vector.
class Walkers {
 public:
  HWY_INLINE Walkers(const NeighbourIndex& index, const Minds& minds, Vec2 right_of_way, int first, int end)
      : index_(index),
        minds_(minds),
        right_of_way_(right_of_way * precedence),
        // A little under the range, so that rounding cannot put a neighbour beyond the cells that are searched.
        range_squared_(all(square(0.99F * index.range))),
        entry_(hn::Iota(ints, 0) + hn::Set(ints, first)),
        intent_(gather(minds.intent_x.data(), minds.intent_y.data(), index.row.data(), first, end)),
        wanted_speed_(hn::Sqrt(dot(intent_, intent_))),
        ahead_(times(intent_, all(1) / (wanted_speed_ + all(tiny)))),
        place_(load(index.x.data(), index.y.data(), first)),
        lean_{ahead_.y * all(keep_right), ahead_.x * all(-keep_right)},
        radius_(load(&index.radius[first])),
        speed_(wanted_speed_) {}

  /// Sifts first and sums afterwards, since a branch for each candidate would be a coin toss. The runs are in order and
  /// may overlap.
  HWY_INLINE void meet(std::span<const Range> runs) {
    // NOLINTBEGIN(*-member-init): written before they are read.
    std::array<int, most_neighbours> near;
    std::array<int, most_neighbours> close;
    // NOLINTEND(*-member-init)
    std::size_t near_count = 0;
    std::size_t close_count = 0;
    int other = 0;
    for (const Range run : runs) {
      for (other = std::max(other, run.begin); other < run.end; ++other) {
        if (HWY_UNLIKELY(index_.key[other] == index_.key[std::max(other - most_in_cell, 0)] && other >= most_in_cell)) {
          other = first_with(index_, index_.key[other] + 1) - 1;
          continue;
        }
        const Pair pair = pair_with(other);
        near[near_count] = close[close_count] = other;
        near_count += hn::AllFalse(floats, pair.near) ? 0 : 1;
        close_count += hn::AllFalse(floats, pair.close) ? 0 : 1;
      }
    }
    for (std::size_t i = 0; i < near_count; ++i) dodge(pair_with(near[i]));
    for (std::size_t i = 0; i < close_count; ++i) {
      const Pair pair = pair_with(close[i]);
      const Floats distance = hn::Sqrt(dot(pair.offset, pair.offset));
      part(pair, distance);
      follow(pair, distance, index_.row[close[i]]);
    }
  }

  [[nodiscard]] HWY_INLINE Vectors swerve() const {
    const Floats freedom = (hn::Max(speed_, all(0)) + all(tiny)) / (wanted_speed_ + all(tiny));
    const Vectors dodge =
        capped(times(dodge_, all(dodging_share)), all(held_dodge) + all(free_dodge - held_dodge) * freedom);
    const Vectors sum = minus(plus(dodge, times(parting_, all(stiffness))), times(ahead_, wanted_speed_ - speed_));
    const Vectors swerve = where(least_distance_ == all(0), plus(sum, scatter()), sum);
    return where(dot(swerve, swerve) > all(square(slightest_swerve)), swerve, all(0, 0));
  }

 private:
  /// One other body, as each walker sees it.
  struct Pair {
    Vectors offset;
    Vectors velocity;
    Floats touching;  ///< The distance at which they touch.
    Mask near;
    Mask close;
  };

  [[nodiscard]] HWY_INLINE Pair pair_with(int other) const {
    const Vectors offset = minus(all(index_.x[other], index_.y[other]), place_);
    const Floats distance_squared = dot(offset, offset);
    const Mask another = hn::RebindMask(floats, entry_ != hn::Set(ints, other));
    const Floats touching = radius_ + all(index_.radius[other]);
    const Floats reach = touching + all(following_gap);
    return {.offset = offset,
            .velocity = all(index_.velocity_x[other], index_.velocity_y[other]),
            .touching = touching,
            .near = hn::And(another, distance_squared < range_squared_),
            .close = hn::And(another, distance_squared < reach * reach)};
  }

  /// Widens the gap at the moment when the two will be closest. That time, and the lengths that follow from it, are
  /// all `scale` times too large, which saves a division.
  HWY_INLINE void dodge(const Pair& pair) {
    const Vectors closing = minus(intent_, pair.velocity);
    const Vectors offset = minus(pair.offset, lean_);
    const Floats scale = dot(closing, closing) + all(square(slow_closing));
    const Floats time = hn::Max(dot(offset, closing), all(0));
    const Vectors miss = minus(times(offset, scale), times(closing, time));
    const Floats gap = hn::Sqrt(dot(miss, miss) + all(square(tiny)));
    const Floats lacking = hn::Max((pair.touching + all(passing_gap)) * scale - gap, all(0));
    const Floats share = lacking / (gap * (time + scale * all(dodging_time)));
    dodge_ = minus(dodge_, times(miss, hn::IfThenElseZero(pair.near, share)));
  }

  HWY_INLINE void part(const Pair& pair, Floats distance) {
    const Floats lacking = hn::Max(pair.touching + all(contact_gap) - distance, all(0));
    parting_ = minus(parting_, times(pair.offset, hn::IfThenElseZero(pair.close, lacking / (distance + all(tiny)))));
    least_distance_ = hn::IfThenElse(pair.close, hn::Min(least_distance_, distance), least_distance_);
  }

  /// The test of who yields gives the two opposite answers, so they never both wait.
  HWY_INLINE void follow(const Pair& pair, Floats distance, int row) {
    const Floats across = hn::Abs(pair.offset.x * ahead_.y - pair.offset.y * ahead_.x);
    const Mask in_path = hn::And(dot(pair.offset, ahead_) > all(0), across < pair.touching * all(path_share));
    const Vectors theirs = all(minds_.intent_x[row], minds_.intent_y[row]);
    const Mask standing = dot(theirs, theirs) == all(0);
    const Floats claim = dot(minus(intent_, theirs), all(right_of_way_.x, right_of_way_.y));
    const Mask yields = hn::Or(standing, dot(pair.offset, plus(intent_, theirs)) > distance * claim);
    const Floats allowed =
        hn::Max(dot(ahead_, pair.velocity), all(0)) + (distance - pair.touching) * all(1 / following_time);
    const Floats slowest = hn::IfThenElse(standing, all(nudging_speed), all(-backing_speed));
    const Mask held = hn::And(pair.close, hn::And(in_path, yields));
    speed_ = hn::IfThenElse(held, hn::Min(speed_, hn::Max(allowed, slowest)), speed_);
  }

  /// Bodies at exactly one place have no direction to part in, so each takes one that comes from its entry.
  [[nodiscard]] HWY_INLINE Vectors scatter() const {
    const Ints mixed = (entry_ & hn::Set(ints, 0xFFFF)) * hn::Set(ints, 0x4F1B);
    const auto component = [](Ints bits) HWY_ATTR {
      return (hn::ConvertTo(floats, bits & hn::Set(ints, 0xFF)) - all(127.5F)) * all(1.0F / 64);
    };
    return {component(mixed), component(hn::ShiftRight<8>(mixed))};
  }

  const NeighbourIndex& index_;
  const Minds& minds_;
  Vec2 right_of_way_;
  Floats range_squared_;
  Ints entry_;
  Vectors intent_;
  Floats wanted_speed_;
  Vectors ahead_;
  Vectors place_;
  Vectors lean_;
  Floats radius_;

  Floats speed_;
  Vectors dodge_ = all(0, 0);
  Vectors parting_ = all(0, 0);
  Floats least_distance_ = all(1);
};

/// The first entry from `cursor` on whose key is at least `key`, when that is likely to be close.
HWY_INLINE int advance(const NeighbourIndex& index, int cursor, int key) {
  while (true) {
    const int smaller = static_cast<int>(hn::CountTrue(ints, load(&index.key[cursor]) < hn::Set(ints, key)));
    cursor += smaller;
    if (smaller < lanes()) return cursor;
  }
}

}  // namespace

void find_swerves(const NeighbourIndex& index, const Minds& minds, Vec2 right_of_way, Range entries, Swerves& swerves) {
  if (entries.empty()) return;
  // The candidates are three runs: in the strip to the south, in the walkers' own and in the one to the north.
  const std::array<int, 3> strips{-index.strip_stride, 0, index.strip_stride};
  std::array<Range, 3> runs;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    runs[i].begin = runs[i].end = first_with(index, index.key[entries.begin] + strips[i] - cells_per_range);
  }

  for (int first = entries.begin; first < entries.end; first += lanes()) {
    Walkers walkers(index, minds, right_of_way, first, entries.end);
    const int last = std::min(first + lanes(), entries.end) - 1;
    for (std::size_t i = 0; i < runs.size(); ++i) {
      runs[i] = {advance(index, runs[i].begin, index.key[first] + strips[i] - cells_per_range),
                 advance(index, runs[i].end, index.key[last] + strips[i] + cells_per_range + 1)};
    }
    walkers.meet(runs);
    store(walkers.swerve(), swerves.x.data(), swerves.y.data(), first);
  }
}

}  // namespace sitrep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sitrep {

float avoidance_range(float widest_radius) {
  constexpr float gap = 2.2F;
  constexpr float least = 3;  // Any less, and the keys of the largest map would overflow.
  return std::max(least, 2 * widest_radius + gap);
}

Vec2 right_of_way_at(std::uint64_t seed, double seconds) {
  constexpr double turn = 30;
  return direction_of(180 * Random(seed, 0, static_cast<Tick>(seconds / turn), Purpose::right_of_way).signed_unit());
}

HWY_EXPORT(find_swerves);
void find_swerves(const NeighbourIndex& index, const Minds& minds, Vec2 right_of_way, Range entries, Swerves& swerves) {
  HWY_DYNAMIC_DISPATCH(find_swerves)(index, minds, right_of_way, entries, swerves);
}

}  // namespace sitrep
#endif
