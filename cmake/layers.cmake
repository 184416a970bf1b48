# sitrep_layer(NAME [PROGRAM name] [USES layer...] [WITHOUT stem] [LIBRARIES library...] [PRIVATE_LIBRARIES library...])
#
# Makes the target sitrep_NAME from the folder src/NAME. The layer may include itself, the layers that it uses and
# theirs; any other include stops the build. It is a library, unless PROGRAM names the executable to make of it.
# WITHOUT leaves out a source and its header.
function(sitrep_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "PROGRAM;WITHOUT" "USES;LIBRARIES;PRIVATE_LIBRARIES")
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
  list(REMOVE_ITEM files ${folder}/${layer_WITHOUT}.cpp ${folder}/${layer_WITHOUT}.hpp)

  set(allowed ${name})
  foreach(used IN LISTS layer_USES)
    get_target_property(theirs sitrep_${used} SITREP_MAY_INCLUDE)
    list(APPEND allowed ${theirs})
  endforeach()
  list(REMOVE_DUPLICATES allowed)

  set(check ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.includes)
  add_custom_command(
    OUTPUT ${stamp}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" "-DALLOWED=${allowed}" -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    DEPENDS ${files} ${check}
    COMMENT "Checking what ${name}/ includes"
    VERBATIM)

  if(layer_PROGRAM)
    add_executable(sitrep_${name} ${files} ${stamp})
    set_target_properties(sitrep_${name} PROPERTIES OUTPUT_NAME ${layer_PROGRAM})
  else()
    add_library(sitrep_${name} STATIC ${files} ${stamp})
  endif()
  set_target_properties(sitrep_${name} PROPERTIES SITREP_MAY_INCLUDE "${allowed}" LINKER_LANGUAGE CXX)
  list(TRANSFORM layer_USES PREPEND sitrep_)
  target_link_libraries(sitrep_${name} PUBLIC sitrep_options ${layer_USES} ${layer_LIBRARIES}
                                       PRIVATE ${layer_PRIVATE_LIBRARIES})
endfunction()
