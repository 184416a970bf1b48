#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/fields.hpp"
#include "formats/mission/file_kind.hpp"

namespace sitrep {

/// What a file may hold at one place, as the defs describe it. The schema and the reference page are made from this.
struct Shape {
  enum class Kind : std::uint8_t {
    flag,
    whole_number,
    number,
    time,
    place,
    text,
    word,
    range,
    time_range,
    share_range,
    list,
    named,  ///< Values under names that the user picks.
    record,
  };

  Kind kind = Kind::record;
  FieldInfo field;
  bool may_be_null = false;
  std::string initial;  ///< The default in JSON, which is YAML too. Empty if there is none to show.
  std::vector<std::string_view> words;
  std::vector<Shape> parts;  ///< A record's keys, or the one shape of a collection's items.
};

Shape shape_of(FileKind file);

}  // namespace sitrep
