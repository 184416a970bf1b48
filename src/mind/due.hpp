#pragma once

#include <span>

#include "base/column.hpp"
#include "state/ids.hpp"

namespace sitrep {

/// The indices in `range` whose time has come, in order. They are kept in `storage`.
std::span<const std::int32_t> find_due(const Column<Tick>& times, Range range, Tick now, Column<std::int32_t>& storage);

}  // namespace sitrep
