#include "base/simd.hpp"

#include <hwy/targets.h>

namespace sitrep {
namespace {

constexpr std::int64_t portable_targets = HWY_EMU128 | HWY_SCALAR;

}  // namespace

std::string_view simd_name() {
  const std::int64_t usable = hwy::SupportedTargets() & HWY_TARGETS;
  // Asking makes Highway forget what is disabled, so tell it again.
  hwy::GetChosenTarget().Update(usable);
  const std::int64_t best = usable & -usable;
  if ((best & portable_targets) != 0) return "off";
  return best == HWY_AVX3 ? "AVX-512" : hwy::TargetName(best);
}

void use_simd(bool enabled) {
  hwy::DisableTargets(enabled ? 0 : ~portable_targets);
  hwy::GetChosenTarget().Update(hwy::SupportedTargets());
}

}  // namespace sitrep
