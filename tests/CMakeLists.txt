find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(sitrep_tests ${sources})
target_include_directories(sitrep_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(sitrep_tests PRIVATE sitrep_study GTest::gmock_main rapidcheck)
gtest_discover_tests(sitrep_tests DISCOVERY_MODE PRE_TEST)
