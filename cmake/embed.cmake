# sitrep_embed(TARGET FUNCTION FILE...)
#
# Compiles text files into TARGET, as the function FUNCTION of src/formats/mission/built_in.hpp.
function(sitrep_embed target function)
  set(entries "")
  foreach(path IN LISTS ARGN)
    cmake_path(GET path FILENAME name)
    file(READ ${path} text)
    string(APPEND entries "    {\"${name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})

  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "formats/mission/built_in.hpp"

std::span<const sitrep::BuiltInFile> sitrep::@function@() {
  static constexpr BuiltInFile files[] = {
@entries@  };
  return files;
}
]])
  target_sources(${target} PRIVATE ${source})
endfunction()
