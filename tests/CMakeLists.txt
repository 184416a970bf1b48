find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(NOT SITREP_SERVER)
  list(FILTER sources EXCLUDE REGEX "/tests/server/[^/]*$")
endif()
add_executable(sitrep_tests ${sources})
target_include_directories(sitrep_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(sitrep_tests PRIVATE sitrep_study GTest::gmock_main rapidcheck nlohmann_json::nlohmann_json
                                           PkgConfig::spng)
if(SITREP_SERVER)
  find_package(Boost 1.81 REQUIRED CONFIG)
  target_link_libraries(sitrep_tests PRIVATE sitrep_server Boost::headers)
endif()

# The tests of cli/ drive the program itself.
add_dependencies(sitrep_tests sitrep_cli)
target_compile_definitions(sitrep_tests PRIVATE SITREP_PROGRAM_FOLDER="$<TARGET_FILE_DIR:sitrep_cli>"
                                                SITREP_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

# These do little work of their own, and compile faster unoptimised.
file(GLOB light_sources battle/explain/*.cpp battle/recording/*.cpp cli/*.cpp formats/*.cpp server/*.cpp study/*.cpp)
set_source_files_properties(${light_sources} PROPERTIES COMPILE_OPTIONS -O0)

gtest_discover_tests(sitrep_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 600)
add_test(NAME Missions.Behaviour COMMAND sitrep_cli test tests/missions WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME Missions.Samples COMMAND sitrep_cli test missions WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
