#include "world/nearby.hpp"

#include <glm/common.hpp>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/nearby.cpp"
#include <hwy/foreach_target.h>

#include "base/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sitrep::HWY_NAMESPACE {
namespace {

/// Writes the lanes of `keep` from `index` on, and returns how many.
HWY_INLINE int keep_lanes(Mask keep, Vectors offsets, Ints items, Nearby& found, int index) {
  hn::CompressStore(offsets.x, keep, floats, found.east.data() + index);
  hn::CompressStore(offsets.y, keep, floats, found.north.data() + index);
  return static_cast<int>(hn::CompressStore(items, hn::RebindMask(ints, keep), ints, found.item.data() + index));
}

template <class Test>
HWY_INLINE void gather_box(const PlaceGrid& grid, int layer, Vec2 origin, Vec2 low, Vec2 high, const Test& test,
                           Nearby& found) {
  int count = found.count;
  grid.for_each_run(layer, low, high, [&](Range run) HWY_ATTR {
    if (const std::size_t most = count + run.size(); HWY_UNLIKELY(most > found.item.size())) {
      found.east.resize(2 * most);
      found.north.resize(2 * most);
      found.item.resize(2 * most);
    }
    for (int i = run.begin; i < run.end; i += lanes()) {
      const Vectors offsets = minus(load(grid.x(), grid.y(), i), all(origin.x, origin.y));
      count += keep_lanes(hn::And(before(i, run.end), test(offsets)), offsets, load(grid.item() + i), found, count);
    }
  });
  found.count = count;
}

/// Whether lines from the origin cross a bar that lies `away` along one axis, and from `low` to `high` along the other.
HWY_INLINE Mask crosses_bar(Floats along, Floats across, float away, float low, float high) {
  const Floats reach = along * all(away < 0 ? -1 : 1);
  const Floats crossing = across * all(std::abs(away));
  return hn::And(reach > all(std::abs(away)), hn::And(crossing > reach * all(low), crossing < reach * all(high)));
}

}  // namespace

void gather_within(const PlaceGrid& grid, int layer, Vec2 centre, float radius, Nearby& found) {
  const auto inside = [&](Vectors offsets) HWY_ATTR { return dot(offsets, offsets) <= all(radius * radius); };
  gather_box(grid, layer, centre, centre - radius, centre + radius, inside, found);
}

void gather_along(const PlaceGrid& grid, int layer, Vec2 from, Vec2 to, float margin, Nearby& found) {
  const Vec2 ahead = direction_or(to - from, {0, 1});
  const float half_length = glm::dot(to - from, ahead) / 2;
  const auto inside = [&](Vectors offsets) HWY_ATTR {
    const Floats along = hn::Abs(dot(offsets, all(ahead.x, ahead.y)) - all(half_length));
    const Floats across = hn::Abs(dot(offsets, all(ahead.y, -ahead.x)));
    return hn::And(along <= all(half_length + margin), across <= all(margin));
  };
  const float corner = margin * (std::abs(ahead.x) + std::abs(ahead.y));
  gather_box(grid, layer, from, glm::min(from, to) - corner, glm::max(from, to) + corner, inside, found);
}

int count_within(const PlaceGrid& grid, int layer, Vec2 centre, float radius) {
  std::size_t count = 0;
  grid.for_each_run(layer, centre - radius, centre + radius, [&](Range run) HWY_ATTR {
    for (int i = run.begin; i < run.end; i += lanes()) {
      const Vectors offsets = minus(load(grid.x(), grid.y(), i), all(centre.x, centre.y));
      count += hn::CountTrue(floats, hn::And(before(i, run.end), dot(offsets, offsets) <= all(radius * radius)));
    }
  });
  return static_cast<int>(count);
}

int nearest_of(const Nearby& found, Range range) {
  Floats least = all(std::numeric_limits<float>::max());
  Ints least_at = hn::Set(ints, range.end);
  for (int i = range.begin; i < range.end; i += lanes()) {
    const Vectors offsets = load(found.east.data(), found.north.data(), i);
    const Floats squared = dot(offsets, offsets);
    const Mask nearer = hn::And(before(i, range.end), squared < least);
    least = hn::IfThenElse(nearer, squared, least);
    least_at = hn::IfThenElse(hn::RebindMask(ints, nearer), hn::Iota(ints, 0) + hn::Set(ints, i), least_at);
  }
  const auto nearest = hn::RebindMask(ints, least == hn::MinOfLanes(floats, least));
  return hn::GetLane(hn::MinOfLanes(ints, hn::IfThenElse(nearest, least_at, hn::Set(ints, range.end))));
}

Range drop_hidden(Nearby& found, Range range, int hidden, Vec2 eye, const WallCross& wall) {
  const Vec2 centre = wall.centre - eye;
  const Ints hidden_item = hn::Set(ints, found.item[hidden]);
  int end = range.begin;
  for (int i = range.begin; i < range.end; i += lanes()) {
    const Vectors offsets = load(found.east.data(), found.north.data(), i);
    const Ints items = load(found.item.data() + i);
    const Mask behind = hn::Or(crosses_bar(offsets.y, offsets.x, centre.y, wall.west - eye.x, wall.east - eye.x),
                               crosses_bar(offsets.x, offsets.y, centre.x, wall.south - eye.y, wall.north - eye.y));
    const Mask dropped = hn::Or(behind, hn::RebindMask(floats, items == hidden_item));
    end += keep_lanes(hn::AndNot(dropped, before(i, range.end)), offsets, items, found, end);
  }
  return {range.begin, end};
}

}  // namespace sitrep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sitrep {

HWY_EXPORT(gather_within);
void gather_within(const PlaceGrid& grid, int layer, Vec2 centre, float radius, Nearby& found) {
  HWY_DYNAMIC_DISPATCH(gather_within)(grid, layer, centre, radius, found);
}

HWY_EXPORT(gather_along);
void gather_along(const PlaceGrid& grid, int layer, Vec2 from, Vec2 to, float margin, Nearby& found) {
  HWY_DYNAMIC_DISPATCH(gather_along)(grid, layer, from, to, margin, found);
}

HWY_EXPORT(count_within);
int count_within(const PlaceGrid& grid, int layer, Vec2 centre, float radius) {
  return HWY_DYNAMIC_DISPATCH(count_within)(grid, layer, centre, radius);
}

HWY_EXPORT(nearest_of);
int nearest_of(const Nearby& found, Range range) { return HWY_DYNAMIC_DISPATCH(nearest_of)(found, range); }

HWY_EXPORT(drop_hidden);
Range drop_hidden(Nearby& found, Range range, int hidden, Vec2 eye, const WallCross& wall) {
  return HWY_DYNAMIC_DISPATCH(drop_hidden)(found, range, hidden, eye, wall);
}

}  // namespace sitrep
#endif
