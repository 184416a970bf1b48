#include "formats/yaml/value_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/limits.hpp"
#include "formats/text/numbers.hpp"
#include "formats/text/wording.hpp"

namespace sitrep::yaml {
namespace {

constexpr std::string_view comma_fix = "write decimals with a point, and thousands with no comma";

/// With those of YAML 1.1, which many programs still write.
constexpr auto true_words = std::to_array<std::string_view>({"true", "True", "TRUE", "yes", "Yes", "on", "On"});
constexpr auto false_words = std::to_array<std::string_view>({"false", "False", "FALSE", "no", "No", "off", "Off"});

bool starts_with_digit(std::string_view text) { return !text.empty() && text.front() >= '0' && text.front() <= '9'; }

std::string_view fix_for_number(std::string_view text) {
  if (parse_number(text)) return "remove the quotes";
  if (text.find(',') != std::string_view::npos) return comma_fix;
  if (starts_with_digit(text)) return "write it in plain digits, with no unit";
  return {};
}

std::string subject(const FieldInfo& field) { return field.name.empty() ? "the file" : in_quotes(field.name); }

std::string spell_bound(double bound, std::string_view unit) {
  const std::string number = bound == std::floor(bound) && std::abs(bound) <= std::numeric_limits<int>::max()
                                 ? with_commas(static_cast<int>(bound))
                                 : fmt::format("{:g}", bound);
  return unit.empty() ? number : fmt::format("{} {}", number, unit);
}

}  // namespace

void ValueReader::read(Node node, const FieldInfo& field, bool& value) {
  const std::string_view text = tree_.text(node);
  if (std::ranges::count(true_words, text) > 0) {
    value = true;
  } else if (std::ranges::count(false_words, text) > 0) {
    value = false;
  } else {
    report_wrong_type(node, field, "true or false");
  }
}

void ValueReader::read(Node node, const FieldInfo& field, int& value) {
  const auto number = read_number(node, field, std::numeric_limits<int>::max());
  if (!number) return;
  if (*number == std::floor(*number)) {
    value = static_cast<int>(*number);
  } else {
    report_wrong_type(node, field, "a whole number");
  }
}

void ValueReader::read(Node node, const FieldInfo& field, float& value) {
  value = static_cast<float>(read_number(node, field, std::numeric_limits<float>::max()).value_or(value));
}

void ValueReader::read(Node node, const FieldInfo& field, double& value) {
  value = read_number(node, field, std::numeric_limits<double>::max()).value_or(value);
}

void ValueReader::read(Node node, const FieldInfo& field, Duration& value) {
  const std::string_view text = tree_.text(node);
  FieldInfo in_seconds = field;
  in_seconds.unit = "s";
  if (const auto seconds = parse_time(text); !seconds) {
    report_wrong_type(node, field, "a time",
                      text.find(',') != std::string_view::npos ? comma_fix : "write seconds, or 90s, 10m or 2m30s");
  } else if (check_range(node, in_seconds, *seconds, std::numeric_limits<float>::max())) {
    value.seconds = *seconds;
  }
}

void ValueReader::read(Node node, const FieldInfo& field, Vec2& value) {
  const auto items = tree_.children(node);
  if (node.kind != Kind::list || items.size() != 2) {
    const bool has_too_many = node.kind == Kind::list && items.size() > 2;
    report_wrong_type(node, field, "two numbers",
                      has_too_many ? "write [x, y], with a point for decimals" : "write [x, y]");
    return;
  }
  value.x = static_cast<float>(read_number(items[0], field, limits::metres_a_side).value_or(value.x));
  value.y = static_cast<float>(read_number(items[1], field, limits::metres_a_side).value_or(value.y));
}

void ValueReader::read(Node node, const FieldInfo& field, std::string& value) {
  if (node.kind == Kind::scalar) {
    value = tree_.text(node);
  } else {
    report_wrong_type(node, field, "text", "put it in quotes");
  }
}

void ValueReader::read(Node node, const FieldInfo& field, Reference& value) {
  if (node.kind == Kind::scalar || node.kind == Kind::null) {
    value = {std::string(tree_.text(node)), tree_.origin(node)};
  } else {
    report_wrong_type(node, field, "a name");
  }
}

void ValueReader::read(Node node, const FieldInfo& field, Bounds& value) {
  read_bounds(node, field, parse_number, "write 3, at least 3, less than 3, 2 to 5 or never", value);
}

void ValueReader::read(Node node, const FieldInfo& field, TimeBounds& value) {
  read_bounds(node, field, parse_time, "write before 30s, after 30s, at most 30s or 1m to 2m", value);
}

void ValueReader::read(Node node, const FieldInfo& field, ShareBounds& value) {
  read_bounds(node, field, parse_percentage, "write at least 75% or 45% to 55%", value);
}

bool ValueReader::should_stop() const { return is_flooded(diagnostics_); }

std::optional<std::size_t> ValueReader::read_word(Node node, const FieldInfo& field,
                                                  std::span<const std::string_view> words) {
  const std::string_view text = tree_.text(node);
  if (const auto found = std::ranges::find(words, text); found != words.end()) return found - words.begin();
  diagnostics_.error(tree_.origin(node),
                     fmt::format("unknown {} {}; {}", field.name, in_quotes(text), suggestion(text, words)));
  return std::nullopt;
}

bool ValueReader::expect(Kind kind, Node node, const FieldInfo& field) {
  if (node.kind == kind || node.kind == Kind::null) return true;
  if (kind == Kind::list) {
    report_wrong_type(node, field, "a list", "put it in [ ], or start each item with a dash");
  } else {
    report_wrong_type(node, field, "keys and values", "write key: value, with a space after the colon");
  }
  return false;
}

void ValueReader::report_unknown_key(Node key, Node value, std::span<const std::string_view> keys) {
  // Between braces, `radius: 2,5` reads as `radius: 2` and a key `5`, and `radius:2` as one key.
  const std::string_view name = tree_.text(key);
  std::string fix = suggestion(name, keys);
  if (value.kind == Kind::null && starts_with_digit(name)) fix = comma_fix;
  if (name.find(':') != std::string_view::npos) fix = "put a space after the colon";
  diagnostics_.error(tree_.origin(key), fmt::format("unknown key {}; {}", in_quotes(name), fix));
}

void ValueReader::report_unknown_name(Node key, const FieldInfo& field, std::span<const std::string_view> names) {
  const std::string_view name = tree_.text(key);
  diagnostics_.error(tree_.origin(key), fmt::format("{} has no {} to change; {}", subject(field), in_quotes(name),
                                                    suggestion(name, names)));
}

void ValueReader::require_key(Node map, const FieldInfo& owner, const FieldInfo& field) {
  bool is_there = false;
  tree_.for_each_entry(map, [&](Node key, Node /*value*/) { is_there |= tree_.text(key) == field.name; });
  tree_.for_each_entry(map, [&](Node key, Node /*value*/) {
    is_there = is_there || nearest_name(tree_.text(key), std::span(&field.name, 1));
  });
  if (is_there) return;
  diagnostics_.error(tree_.origin(map),
                     fmt::format("the key {} is missing from {}; add it", in_quotes(field.name), subject(owner)));
}

void ValueReader::report_wrong_type(Node node, const FieldInfo& field, std::string_view wanted, std::string_view fix) {
  std::string found = in_quotes(tree_.text(node));
  if (node.kind == Kind::null) found = "an empty value";
  if (node.kind == Kind::list) found = fmt::format("a list of {}", node.size);
  if (node.kind == Kind::map) found = "keys and values";
  diagnostics_.error(tree_.origin(node), fmt::format("{} takes {}, not {}{}{}", subject(field), wanted, found,
                                                     fix.empty() ? "" : "; ", fix));
}

std::optional<double> ValueReader::read_number(Node node, const FieldInfo& field, double largest) {
  const std::string_view text = tree_.text(node);
  const auto number = parse_number(text);
  if (!number || node.quoted) {
    report_wrong_type(node, field, "a finite number", fix_for_number(text));
    return std::nullopt;
  }
  return check_range(node, field, *number, largest) ? number : std::nullopt;
}

void ValueReader::read_bounds(Node node, const FieldInfo& field, AmountParser parse_amount, std::string_view fix,
                              Bounds& value) {
  if (const std::optional<Bounds> range = parse_bounds(tree_.text(node), parse_amount)) {
    value = {range->least, range->most, std::string(tree_.text(node)), tree_.origin(node)};
  } else {
    report_wrong_type(node, field, "a range", fix);
  }
}

bool ValueReader::check_range(Node node, const FieldInfo& field, double value, double largest) {
  const double least = std::max(field.min, -largest);
  const double most = std::min(field.max, largest);
  if (value >= least && value <= most) return true;
  diagnostics_.error(tree_.origin(node), fmt::format("{} is {}, {} the limit of {}", subject(field), tree_.text(node),
                                                     value < least ? "below" : "above",
                                                     spell_bound(value < least ? least : most, field.unit)));
  return false;
}

}  // namespace sitrep::yaml
