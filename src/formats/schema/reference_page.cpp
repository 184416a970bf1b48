#include "formats/schema/reference_page.hpp"

#include <fmt/format.h>

#include <cmath>

#include "formats/mission/built_in.hpp"
#include "formats/schema/shape.hpp"
#include "formats/text/numbers.hpp"
#include "formats/text/wording.hpp"

namespace sitrep {
namespace {

constexpr std::string_view introduction = R"(<!-- Made by `./dev docs` from the field descriptions in src/defs/. -->
# Reference

Every key that Sitrep reads. [Missions](missions.md) shows how they fit together, and [Testing](testing.md) explains
`expect` and its ranges. A heading is also the path that `--set` takes: `NAME` stands for a name of your choice, and `N`
for an item's number, from 0.
)";

std::string spell(double bound, const Shape& shape) {
  if (shape.kind == Shape::Kind::time) return format_time(bound);
  return bound == std::floor(bound) ? with_commas(static_cast<std::int64_t>(bound)) : fmt::format("{}", bound);
}

std::string with_bounds(std::string_view noun, const Shape& shape) {
  const FieldInfo& field = shape.field;
  std::string text(noun);
  if (field.min == field.max) return spell(field.min, shape);
  if (std::isfinite(field.min)) text += fmt::format(" from {}", spell(field.min, shape));
  if (std::isfinite(field.max)) text += fmt::format(" to {}", spell(field.max, shape));
  if (!field.unit.empty()) text += fmt::format(", in {}", field.unit);
  return text;
}

/// The path of what a collection holds.
std::string item_path(const Shape& collection, const std::string& path) {
  return path + (collection.kind == Shape::Kind::list ? ".N" : ".NAME");
}

std::string anchor_of(std::string path) {
  std::erase(path, '.');
  for (char& letter : path) letter = static_cast<char>(std::tolower(letter));
  return path;
}

std::string value_of(const Shape& shape, const std::string& path) {
  switch (shape.kind) {
    case Shape::Kind::flag:
      return "`true` or `false`";
    case Shape::Kind::whole_number:
      return with_bounds("whole number", shape);
    case Shape::Kind::number:
      return with_bounds("number", shape);
    case Shape::Kind::time:
      return with_bounds("time", shape);
    case Shape::Kind::place:
      return with_bounds("`[x, y]`", shape);
    case Shape::Kind::text:
      return "text";
    case Shape::Kind::word:
      return fmt::format("`{}`", fmt::join(shape.words, "`, `"));
    case Shape::Kind::range:
      return with_bounds("range", shape);
    case Shape::Kind::time_range:
      return "range of times";
    case Shape::Kind::share_range:
      return "range of percentages";
    case Shape::Kind::list:
      return "list of " + value_of(shape.parts.front(), item_path(shape, path));
    case Shape::Kind::named:
      return "by name: " + value_of(shape.parts.front(), item_path(shape, path));
    case Shape::Kind::record:
      break;
  }
  return fmt::format("[keys](#{})", anchor_of(path));
}

std::string default_of(const Shape& shape) {
  if (shape.field.required) return "required";
  std::string initial = shape.initial;
  std::erase(initial, '"');
  return initial.empty() ? "" : fmt::format("`{}`", initial);
}

std::string table_of(const Shape& record, std::string_view heading, const std::string& prefix) {
  std::string text = fmt::format("\n{}\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n", heading);
  for (const Shape& key : record.parts) {
    text += fmt::format("| `{}` | {} | {} | {} |\n", key.field.name,
                        value_of(key, prefix + std::string(key.field.name)), default_of(key), key.field.help);
  }
  return text;
}

/// The tables of a shape and of all that it holds.
std::string sections_of(const Shape& shape, const std::string& path) {
  if (shape.parts.empty()) return {};
  if (shape.kind != Shape::Kind::record) return sections_of(shape.parts.front(), item_path(shape, path));
  std::string text = table_of(shape, fmt::format("### `{}`", path), path + '.');
  for (const Shape& key : shape.parts) text += sections_of(key, fmt::format("{}.{}", path, key.field.name));
  return text;
}

}  // namespace

std::string reference_page() {
  const Shape mission = shape_of(FileKind::mission);
  std::string page = std::string(introduction) + table_of(mission, "## A mission", "");
  for (const Shape& key : mission.parts) page += sections_of(key, std::string(key.field.name));
  page += table_of(shape_of(FileKind::content), "## A content file", "");
  page += table_of(shape_of(FileKind::test), "## A test file", "");
  page += "\n## Built-in content\n";
  for (const auto& [name, text] : built_in_content()) page += fmt::format("\n### {}\n\n```yaml\n{}```\n", name, text);
  return page;
}

}  // namespace sitrep
