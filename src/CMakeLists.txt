# The simulation: these layers need nothing but Highway, glm, fmt and tl::expected, so they build anywhere.
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(hwy REQUIRED)
find_package(tl-expected REQUIRED)

sitrep_layer(base LIBRARIES fmt::fmt glm::glm hwy::hwy tl::expected)
sitrep_layer(defs USES base)
sitrep_layer(nav USES defs)
sitrep_layer(state USES nav)
sitrep_layer(world USES state)
sitrep_layer(mind USES world)
sitrep_layer(rules USES world)
sitrep_layer(command USES mind)
sitrep_layer(sim USES command rules)

# Files, threads and the ways in.
find_package(PkgConfig REQUIRED)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_package(CLI11 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(TBB REQUIRED)
find_package(nlohmann_json REQUIRED)

sitrep_layer(formats USES defs PRIVATE_LIBRARIES PkgConfig::yaml nlohmann_json::nlohmann_json)
sitrep_embed(sitrep_formats built_in_content FOLDER ${PROJECT_SOURCE_DIR}/content PATTERN *.yaml)
sitrep_embed(sitrep_formats starter_mission FOLDER ${PROJECT_SOURCE_DIR}/missions PATTERN starter.yaml)

sitrep_layer(battle USES formats sim PRIVATE_LIBRARIES PkgConfig::xxhash PkgConfig::zstd SQLite::SQLite3 TBB::tbb)
sitrep_layer(study USES battle PRIVATE_LIBRARIES PkgConfig::spng)

if(SITREP_SERVER)
  find_package(Boost 1.81 REQUIRED CONFIG)
  find_package(Threads REQUIRED)
  sitrep_layer(server USES battle PRIVATE_LIBRARIES Boost::headers nlohmann_json::nlohmann_json Threads::Threads)
  sitrep_embed(sitrep_server sample_missions FOLDER ${PROJECT_SOURCE_DIR}/missions PATTERN *)
  sitrep_embed_viewer(sitrep_server viewer_files)
  target_compile_definitions(sitrep_server INTERFACE SITREP_SERVER)
  sitrep_layer(cli PROGRAM sitrep USES study server PRIVATE_LIBRARIES CLI11::CLI11)
else()
  sitrep_layer(cli PROGRAM sitrep USES study WITHOUT serve_command PRIVATE_LIBRARIES CLI11::CLI11)
endif()
set_source_files_properties(cli/main.cpp PROPERTIES COMPILE_DEFINITIONS SITREP_VERSION="${PROJECT_VERSION}")

# These run once, and optimising their libraries' templates would only slow the build.
set_source_files_properties(cli/main.cpp formats/schema/json_schema.cpp formats/schema/shape.cpp
                            PROPERTIES COMPILE_OPTIONS -O0)
# These wait on the network, so the same goes for them.
set_source_files_properties(server/http/exchange.cpp server/http/listener.cpp PROPERTIES COMPILE_OPTIONS -O0)
install(TARGETS sitrep_cli)
