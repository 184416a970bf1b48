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
