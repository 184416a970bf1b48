# sitrep_embed(TARGET FUNCTION FOLDER folder PATTERN pattern [MADE_BY file])
#
# Compiles the files that match the pattern, at any depth in the folder, into TARGET. The function sitrep::FUNCTION
# then gives them as BuiltInFiles (src/formats/mission/built_in.hpp), named from the folder. If the build itself fills
# the folder, MADE_BY is an output of the command that does so.
function(sitrep_embed target function)
  cmake_parse_arguments(PARSE_ARGV 2 embed "" "FOLDER;PATTERN;MADE_BY" "")
  set(inputs ${embed_MADE_BY})
  if(NOT inputs)
    file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${embed_FOLDER}/${embed_PATTERN})
  endif()
  set(script ${PROJECT_SOURCE_DIR}/cmake/write_embedded.cmake)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp)
  # A file that is removed changes only the list.
  file(CONFIGURE OUTPUT ${source}.inputs CONTENT "${inputs}")
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DFOLDER=${embed_FOLDER} -DPATTERN=${embed_PATTERN}
            -DSOURCE=${source} -P ${script}
    DEPENDS ${inputs} ${source}.inputs ${script}
    COMMENT "Embedding ${function}"
    VERBATIM)
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  target_sources(${target} PRIVATE ${source})
endfunction()
