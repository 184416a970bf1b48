#include "formats/schema/json_schema.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

namespace sitrep {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view time_pattern = R"(^([0-9.]+|([0-9.]+ *(h|ms|m|s) *)+)$)";

Json schema_of(const Shape& shape);

Json bound(double value) { return value == std::floor(value) ? Json(static_cast<std::int64_t>(value)) : Json(value); }

Json bounded(Json type, const FieldInfo& field) {
  Json schema{{"type", std::move(type)}};
  if (std::isfinite(field.min)) schema["minimum"] = bound(field.min);
  if (std::isfinite(field.max)) schema["maximum"] = bound(field.max);
  return schema;
}

Json record_schema(const Shape& record) {
  Json schema{{"type", "object"}, {"additionalProperties", false}};
  for (const Shape& key : record.parts) {
    if (key.field.required) schema["required"].push_back(key.field.name);
  }
  for (const Shape& key : record.parts) schema["properties"][std::string(key.field.name)] = schema_of(key);
  return schema;
}

Json constraints_of(const Shape& shape) {
  const Json number_or_text = Json::array({"number", "string"});
  switch (shape.kind) {
    case Shape::Kind::flag:
      return {{"type", "boolean"}};
    case Shape::Kind::whole_number:
      return bounded("integer", shape.field);
    case Shape::Kind::number:
      return bounded("number", shape.field);
    case Shape::Kind::time: {
      Json schema = bounded(number_or_text, shape.field);
      schema["pattern"] = time_pattern;
      return schema;
    }
    case Shape::Kind::place:
      return {{"type", "array"}, {"items", bounded("number", shape.field)}, {"minItems", 2}, {"maxItems", 2}};
    case Shape::Kind::word:
      return {{"type", "string"}, {"enum", shape.words}};
    case Shape::Kind::text:
    case Shape::Kind::range:
    case Shape::Kind::time_range:
      return {{"type", number_or_text}};
    case Shape::Kind::share_range:
      return {{"type", "string"}};
    case Shape::Kind::list:
      return {{"type", "array"}, {"items", schema_of(shape.parts.front())}};
    case Shape::Kind::named:
      return {{"type", "object"}, {"additionalProperties", schema_of(shape.parts.front())}};
    case Shape::Kind::record:
      break;
  }
  return record_schema(shape);
}

Json schema_of(const Shape& shape) {
  const FieldInfo& field = shape.field;
  Json schema = Json::object();
  if (!field.help.empty()) {
    schema["description"] =
        field.unit.empty() ? std::string(field.help) : fmt::format("{} ({})", field.help, field.unit);
  }
  if (!shape.initial.empty()) schema["default"] = Json::parse(shape.initial);
  schema.update(constraints_of(shape));
  if (shape.may_be_null) {
    Json& type = schema["type"];
    if (!type.is_array()) type = Json::array({type});
    type.push_back("null");
  }
  return schema;
}

}  // namespace

std::string json_schema(FileKind file) {
  const Shape shape = shape_of(file);
  Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", shape.field.name}};
  schema.update(schema_of(shape));
  return schema.dump(2) + '\n';
}

}  // namespace sitrep
