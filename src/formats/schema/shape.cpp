#include "formats/schema/shape.hpp"

#include <fmt/core.h>

#include "defs/keys.hpp"
#include "defs/mission.hpp"
#include "formats/text/escape.hpp"
#include "formats/text/numbers.hpp"

namespace sitrep {
namespace {

using enum Shape::Kind;

/// A class, so that the overloads can call each other in any order.
struct Describe {
  static Shape plain(Shape::Kind kind, const FieldInfo& field, std::string initial = {}) {
    return {.kind = kind, .field = field, .initial = field.required ? "" : std::move(initial)};
  }

  static Shape of(const FieldInfo& field, bool value) { return plain(flag, field, fmt::format("{}", value)); }
  static Shape of(const FieldInfo& field, int value) { return plain(whole_number, field, fmt::format("{}", value)); }
  static Shape of(const FieldInfo& field, float value) { return plain(number, field, fmt::format("{}", value)); }
  static Shape of(const FieldInfo& field, double value) { return plain(number, field, fmt::format("{}", value)); }
  static Shape of(const FieldInfo& field, const Bounds& /*value*/) { return plain(range, field); }
  static Shape of(const FieldInfo& field, const TimeBounds& /*value*/) { return plain(time_range, field); }
  static Shape of(const FieldInfo& field, const ShareBounds& /*value*/) { return plain(share_range, field); }

  static Shape of(const FieldInfo& field, Duration value) {
    return plain(Shape::Kind::time, field, json_string(format_time(value.seconds)));
  }

  static Shape of(const FieldInfo& field, Vec2 value) {
    return plain(place, field, fmt::format("[{}, {}]", value.x, value.y));
  }

  static Shape of(const FieldInfo& field, const std::string& value) {
    return plain(text, field, value.empty() ? "" : json_string(value));
  }

  static Shape of(const FieldInfo& field, const Reference& value) {
    Shape shape = of(field, value.name);
    shape.may_be_null = value.name.empty() && !field.required;
    return shape;
  }

  template <class Enum>
    requires std::is_enum_v<Enum>
  static Shape of(const FieldInfo& field, Enum value) {
    const auto words = names_of(value);
    Shape shape = plain(word, field, json_string(words[static_cast<std::size_t>(value)]));
    shape.words.assign(words.begin(), words.end());
    return shape;
  }

  template <class Value>
  static Shape of(const FieldInfo& field, const std::optional<Value>& /*value*/) {
    Shape shape = of(field, Value{});
    shape.initial.clear();
    shape.may_be_null = true;
    return shape;
  }

  template <class Item>
  static Shape collection(Shape::Kind kind, const FieldInfo& field) {
    Shape item = of({.unit = field.unit, .min = field.min, .max = field.max}, Item{});
    item.initial.clear();
    return {.kind = kind, .field = field, .may_be_null = true, .parts = {std::move(item)}};
  }

  template <class Item>
  static Shape of(const FieldInfo& field, const std::vector<Item>& /*value*/) {
    return collection<Item>(list, field);
  }

  template <class Item>
  static Shape of(const FieldInfo& field, const NamedList<Item>& /*value*/) {
    return collection<Item>(named, field);
  }

  template <class Item>
  static Shape of(const FieldInfo& field, const Mapping<Item>& /*value*/) {
    return collection<Item>(named, field);
  }

  template <Record Def>
  static Shape of(const FieldInfo& field, const Def& def) {
    Shape shape{.kind = record, .field = field, .may_be_null = !field.required};
    for_each_key(def, [&](const FieldInfo& key, const auto& member) { shape.parts.push_back(of(key, member)); });
    return shape;
  }
};

}  // namespace

Shape shape_of(FileKind file) {
  switch (file) {
    case FileKind::content:
      return Describe::of({.name = "Sitrep content", .required = true}, ContentFileDef{});
    case FileKind::test:
      return Describe::of({.name = "Sitrep tests", .required = true}, TestFileDef{});
    case FileKind::mission:
      break;
  }
  return Describe::of({.name = "Sitrep mission", .required = true}, MissionDef{});
}

}  // namespace sitrep
