#include "world/motion.hpp"

#include <array>

#include "nav/passage.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/motion.cpp"
#include <hwy/foreach_target.h>

#include "base/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sitrep::HWY_NAMESPACE {
namespace {

constexpr int batch_rows = 16 * most_lanes;

/// The step of a body that has used up its leeway.
void step_with_care(Bodies& bodies, int row, const Terrain& terrain, float seconds) {
  const Vec2 from = bodies.place(row);
  const Vec2 step = bodies.velocity(row) * seconds;
  Vec2 to = from + step;
  bodies.leeway[row] = terrain.room_at(from) - bodies.radius[row] - glm::length(step);
  if (bodies.leeway[row] < 0) {
    const Vec2 wanted = to;
    to = slide(terrain, from, wanted, bodies.radius[row]);
    if (to != wanted) {
      bodies.velocity_x[row] = (to.x - from.x) / seconds;
      bodies.velocity_y[row] = (to.y - from.y) / seconds;
    }
  }
  bodies.x[row] = to.x;
  bodies.y[row] = to.y;
}

HWY_INLINE Floats footing_at(const Bodies& bodies, int first, int end, const Terrain& terrain) {
  std::array<float, most_lanes> shares{};
  for (int row = first; row < std::min(end, first + lanes()); ++row) {
    shares[row - first] = terrain.speed_at(bodies.place(row));
  }
  return load(shares.data());
}

void move_batch(Bodies& bodies, const Minds& minds, Range rows, const Terrain& terrain, float seconds) {
  const hn::Rebind<std::uint8_t, decltype(ints)> bytes;
  const bool uniform = terrain.is_uniform();
  std::array<std::int32_t, batch_rows + most_lanes> careful;  // NOLINT(*-member-init): written before it is read.
  std::size_t careful_count = 0;

  for (int row = rows.begin; row < rows.end; row += lanes()) {
    const Ints hosted = hn::PromoteTo(ints, hn::LoadU(bytes, &bodies.hosted[row]));
    const Mask built_in = hn::And(before(row, rows.end), hn::RebindMask(floats, hosted == hn::Zero(ints)));

    Vectors intent = load(minds.intent_x.data(), minds.intent_y.data(), row);
    if (!uniform) intent = times(intent, footing_at(bodies, row, rows.end, terrain));
    const Vectors former = load(bodies.velocity_x.data(), bodies.velocity_y.data(), row);
    const Vectors change = capped(minus(intent, former), load(&bodies.acceleration[row]) * all(seconds));
    const Vectors velocity = where(built_in, plus(former, change), former);
    store(velocity, bodies.velocity_x.data(), bodies.velocity_y.data(), row);

    const Vectors step = times(velocity, all(seconds));
    const Floats length = hn::Sqrt(dot(step, step));
    const Floats leeway = load(&bodies.leeway[row]);
    const Mask moves = hn::And(built_in, length > all(0));
    const Mask freely = hn::And(moves, length < leeway);
    const Vectors place = load(bodies.x.data(), bodies.y.data(), row);
    store(where(freely, plus(place, step), place), bodies.x.data(), bodies.y.data(), row);
    store(hn::IfThenElse(freely, leeway - length, leeway), &bodies.leeway[row]);
    careful_count += hn::CompressStore(hn::Iota(ints, 0) + hn::Set(ints, row),
                                       hn::RebindMask(ints, hn::AndNot(freely, moves)), ints, &careful[careful_count]);
  }
  for (std::size_t i = 0; i < careful_count; ++i) step_with_care(bodies, careful[i], terrain, seconds);
}

}  // namespace

void move_bodies(Bodies& bodies, const Minds& minds, Range rows, const Terrain& terrain, float seconds) {
  for (int first = rows.begin; first < rows.end; first += batch_rows) {
    move_batch(bodies, minds, {first, std::min(rows.end, first + batch_rows)}, terrain, seconds);
  }
}

}  // namespace sitrep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sitrep {

HWY_EXPORT(move_bodies);
void move_bodies(Bodies& bodies, const Minds& minds, Range rows, const Terrain& terrain, float seconds) {
  HWY_DYNAMIC_DISPATCH(move_bodies)(bodies, minds, rows, terrain, seconds);
}

}  // namespace sitrep
#endif
