cmake_minimum_required(VERSION 3.25)
project(Sitrep VERSION 0.1.0 DESCRIPTION "A battle AI and mission engine" LANGUAGES CXX)

option(SITREP_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(SITREP_BENCH "Build the benchmarks and the peers that they time" OFF)
option(SITREP_WARNINGS_ARE_ERRORS "Stop at the first compiler warning" ${PROJECT_IS_TOP_LEVEL})
set(SITREP_SANITIZERS "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/options.cmake)
include(cmake/layers.cmake)

add_subdirectory(src)
if(SITREP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SITREP_BENCH)
  add_subdirectory(bench)
endif()
