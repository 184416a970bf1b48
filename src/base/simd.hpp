#pragma once

#include <string_view>

namespace sitrep {

/// The vector instructions that the kernels use in this process, such as "AVX2"; "off" for the portable code.
std::string_view simd_name();

/// Chooses between the processor's best instructions and the portable code, for the whole process. Battles come out
/// the same either way. Call it while none is stepping.
void use_simd(bool enabled);

}  // namespace sitrep
