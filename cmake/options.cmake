# The compiler settings that every target of the project shares.
add_library(sitrep_options INTERFACE)
target_include_directories(sitrep_options INTERFACE ${PROJECT_SOURCE_DIR}/src)

# A fused multiply-add rounds once where another processor rounds twice, and the battles would part.
target_compile_options(sitrep_options INTERFACE -ffp-contract=off -fno-math-errno)
target_compile_options(sitrep_options INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                                                -Wno-missing-field-initializers)
if(SITREP_WARNINGS_ARE_ERRORS)
  target_compile_options(sitrep_options INTERFACE -Werror)
endif()

# Kernels are built for AVX-512, AVX2 and SSE4 on x86, and portably. The steps between gain nothing.
target_compile_definitions(sitrep_options INTERFACE "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3_DL)")

if(SITREP_SANITIZERS)
  target_compile_options(sitrep_options INTERFACE -fsanitize=${SITREP_SANITIZERS} -fno-sanitize-recover=all)
  target_link_options(sitrep_options INTERFACE -fsanitize=${SITREP_SANITIZERS})
endif()

find_program(SITREP_CCACHE ccache)
if(SITREP_CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${SITREP_CCACHE})
endif()
