# Writes SOURCE for sitrep_embed. Bytes become string literals, which compile many times faster than lists of numbers.
cmake_minimum_required(VERSION 3.25)
file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/${PATTERN})
list(FILTER names EXCLUDE REGEX "(^|/)\\.")
set(entries "")
foreach(name IN LISTS names)
  file(READ ${FOLDER}/${name} bytes HEX)
  file(SIZE ${FOLDER}/${name} size)
  string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
  string(APPEND entries "    {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${SOURCE} "#include \"formats/mission/built_in.hpp\"

namespace sitrep {
std::span<const BuiltInFile> ${FUNCTION}() {
  static constexpr BuiltInFile files[] = {
${entries}  };
  return files;
}
}
")
