# The simulation: these layers need nothing but Highway, glm, fmt and tl::expected, so they build anywhere.
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(hwy REQUIRED)
find_package(tl-expected REQUIRED)

sitrep_layer(base LIBRARIES fmt::fmt glm::glm hwy::hwy tl::expected)
sitrep_layer(defs USES base)
sitrep_layer(nav USES defs)

# Files, threads and the ways in.
find_package(PkgConfig REQUIRED)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)

sitrep_layer(formats USES defs PRIVATE_LIBRARIES PkgConfig::yaml)
file(GLOB content CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/content/*.yaml)
sitrep_embed(sitrep_formats built_in_content ${content})
