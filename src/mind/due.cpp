#include "mind/due.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mind/due.cpp"
#include <hwy/foreach_target.h>

#include "base/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sitrep::HWY_NAMESPACE {

std::size_t write_due(const Tick* times, Range range, Tick now, std::int32_t* due) {
  std::size_t count = 0;
  for (int i = range.begin; i < range.end; i += lanes()) {
    const Ints indices = hn::Iota(ints, 0) + hn::Set(ints, i);
    const auto is_due = hn::AndNot(load(times + i) > hn::Set(ints, now), indices < hn::Set(ints, range.end));
    count += hn::CompressStore(indices, is_due, ints, due + count);
  }
  return count;
}

}  // namespace sitrep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sitrep {

HWY_EXPORT(write_due);
std::span<const std::int32_t> find_due(const Column<Tick>& times, Range range, Tick now,
                                       Column<std::int32_t>& storage) {
  storage.resize(range.size());
  return {storage.data(), HWY_DYNAMIC_DISPATCH(write_due)(times.data(), range, now, storage.data())};
}

}  // namespace sitrep
#endif
