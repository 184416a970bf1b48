#pragma once

#include <cstddef>

/// Input past one of these is refused at once, with a message that names it.
namespace sitrep::limits {

inline constexpr int actors = 1'000'000;
inline constexpr int cells_a_side = 8192;
inline constexpr int metres_a_side = 65'536;  ///< Beyond this a float's steps are too coarse to walk on.
inline constexpr std::size_t text_bytes = std::size_t{64} << 20;
inline constexpr int nesting = 64;
inline constexpr int teams = 32;  ///< A set of sides is the bits of one word.
inline constexpr int capture_points = 10'000;
inline constexpr int grounds = 256;
inline constexpr int unit_types = 65'535;

}  // namespace sitrep::limits
