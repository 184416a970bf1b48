#pragma once

#include <span>
#include <string>

#include "detour_crowd.hpp"

namespace sitrep::bench {

/// Runs a mission for `duration`, and gives the share of its placed units that end within `reach` of their goals.
/// `walks` are the units' in the mission's order.
double share_arrived(const std::string& mission, const std::string& duration, std::span<const Walk> walks, float reach);

}  // namespace sitrep::bench
