#pragma once

#include <optional>
#include <string_view>

#include "formats/mission/load.hpp"

namespace sitrep {

/// The first thing that differs between two missions and that a battle's state is built on, so that the state of one
/// cannot go on under the other.
std::optional<std::string_view> changed_foundation(const Mission& before, const Mission& after);

}  // namespace sitrep
