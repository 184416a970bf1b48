#include "mind/intents.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mind/intents.cpp"
#include <hwy/foreach_target.h>

#include "base/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sitrep::HWY_NAMESPACE {

void intend_headings(const Bodies& bodies, Minds& minds, Range rows) {
  constexpr float stopping_time = 0.2F;
  for (int row = rows.begin; row < rows.end; row += lanes()) {
    const Vectors way =
        minus(load(minds.heading_x.data(), minds.heading_y.data(), row), load(bodies.x.data(), bodies.y.data(), row));
    store(capped(times(way, all(1 / stopping_time)), load(&minds.pace[row])), minds.intent_x.data(),
          minds.intent_y.data(), row);
  }
}

void intend_swerves(const NeighbourIndex& index, const Swerves& swerves, const Bodies& bodies, Minds& minds,
                    Range rows) {
  for (int row = rows.begin; row < rows.end; row += lanes()) {
    const Vectors swerve = gather(swerves.x.data(), swerves.y.data(), index.entry_of.data(), row, rows.end);
    const Vectors intent = plus(load(minds.intent_x.data(), minds.intent_y.data(), row), swerve);
    store(capped(intent, load(&bodies.top_speed[row])), minds.intent_x.data(), minds.intent_y.data(), row);
  }
}

}  // namespace sitrep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sitrep {

HWY_EXPORT(intend_headings);
void intend_headings(const Bodies& bodies, Minds& minds, Range rows) {
  HWY_DYNAMIC_DISPATCH(intend_headings)(bodies, minds, rows);
}

HWY_EXPORT(intend_swerves);
void intend_swerves(const NeighbourIndex& index, const Swerves& swerves, const Bodies& bodies, Minds& minds,
                    Range rows) {
  HWY_DYNAMIC_DISPATCH(intend_swerves)(index, swerves, bodies, minds, rows);
}

}  // namespace sitrep
#endif
