// What every vector kernel shares. Include it after <hwy/foreach_target.h>, which compiles the including file once for
// each instruction set. A kernel must give the same bits with any number of lanes: no fused or approximate operation,
// and no sum of floats across lanes.
#if defined(SITREP_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SITREP_LANES_INL
#undef SITREP_LANES_INL
#else
#define SITREP_LANES_INL
#endif

#include <hwy/highway.h>

#include "base/column.hpp"

HWY_BEFORE_NAMESPACE();
namespace sitrep::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<float, most_lanes> floats;
inline constexpr hn::CappedTag<std::int32_t, most_lanes> ints;
using Floats = hn::Vec<decltype(floats)>;
using Ints = hn::Vec<decltype(ints)>;
using Mask = hn::Mask<decltype(floats)>;

HWY_INLINE int lanes() { return static_cast<int>(hn::Lanes(floats)); }
HWY_INLINE Floats all(float value) { return hn::Set(floats, value); }
HWY_INLINE Floats load(const float* values) { return hn::LoadU(floats, values); }
HWY_INLINE Ints load(const std::int32_t* values) { return hn::LoadU(ints, values); }
HWY_INLINE void store(Floats vector, float* values) { hn::StoreU(vector, floats, values); }

/// The lanes of a vector loaded at `index` that lie before `end`.
HWY_INLINE Mask before(int index, int end) {
  return hn::RebindMask(floats, hn::Iota(ints, 0) < hn::Set(ints, end - index));
}

/// A Vec2 in each lane.
struct Vectors {
  Floats x;
  Floats y;
};

HWY_INLINE Vectors load(const float* xs, const float* ys, int index) { return {load(xs + index), load(ys + index)}; }
HWY_INLINE void store(Vectors vectors, float* xs, float* ys, int index) {
  store(vectors.x, xs + index);
  store(vectors.y, ys + index);
}
HWY_INLINE Vectors all(float x, float y) { return {all(x), all(y)}; }
HWY_INLINE Vectors plus(Vectors a, Vectors b) { return {a.x + b.x, a.y + b.y}; }
HWY_INLINE Vectors minus(Vectors a, Vectors b) { return {a.x - b.x, a.y - b.y}; }
HWY_INLINE Vectors times(Vectors a, Floats scale) { return {a.x * scale, a.y * scale}; }
HWY_INLINE Floats dot(Vectors a, Vectors b) { return a.x * b.x + a.y * b.y; }
HWY_INLINE Vectors where(Mask mask, Vectors yes, Vectors no) {
  return {hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.y, no.y)};
}

/// The vectors that `indices` names from `index` up to `end`; past that, arbitrary ones.
HWY_INLINE Vectors gather(const float* xs, const float* ys, const std::int32_t* indices, int index, int end) {
  const Ints safe = hn::IfThenElseZero(hn::RebindMask(ints, before(index, end)), load(indices + index));
  return {hn::GatherIndex(floats, xs, safe), hn::GatherIndex(floats, ys, safe)};
}

/// Shortens the vectors that are longer than `limit`.
HWY_INLINE Vectors capped(Vectors vectors, Floats limit) {
  const Floats length = hn::Sqrt(dot(vectors, vectors));
  const Mask too_long = length > limit;
  return where(too_long, times(vectors, limit / hn::IfThenElse(too_long, length, all(1))), vectors);
}

}  // namespace sitrep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
