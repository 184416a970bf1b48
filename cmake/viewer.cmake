# sitrep_embed_viewer(TARGET FUNCTION)
#
# Builds web/ with Vite whenever it changes, and embeds the result as sitrep_embed does.
function(sitrep_embed_viewer target function)
  find_program(SITREP_NPM npm)
  if(NOT SITREP_NPM)
    message(FATAL_ERROR "Building the viewer needs npm. Install it, or leave `sitrep serve` out with -DSITREP_SERVER=OFF.")
  endif()
  set(web ${PROJECT_SOURCE_DIR}/web)
  set(built ${PROJECT_BINARY_DIR}/viewer)
  file(GLOB settings CONFIGURE_DEPENDS ${web}/*.html ${web}/*.json ${web}/vite.config.ts)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${web}/src/* ${web}/public/*)
  add_custom_command(
    OUTPUT ${built}/index.html
    COMMAND ${CMAKE_COMMAND} -DNPM=${SITREP_NPM} -DWEB=${web} -DBUILT=${built} -P
            ${PROJECT_SOURCE_DIR}/cmake/build_viewer.cmake
    DEPENDS ${settings} ${sources}
    COMMENT "Building the viewer"
    VERBATIM)
  sitrep_embed(${target} ${function} FOLDER ${built} PATTERN * MADE_BY ${built}/index.html)
endfunction()
