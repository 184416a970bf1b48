#include "formats/terrain/scenarios.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/mission/load.hpp"
#include "formats/terrain/ground_map.hpp"
#include "formats/text/lines.hpp"
#include "formats/text/numbers.hpp"
#include "formats/text/read_file.hpp"
#include "formats/text/wording.hpp"

namespace sitrep {
namespace {

constexpr std::string_view blanks = " \t";

/// A row starts with a bucket and the map's name, which may have spaces in it, so its numbers are counted from the end.
enum Number : std::uint8_t { map_width, map_height, start_column, start_row, goal_column, goal_row, length };
constexpr auto number_names = std::to_array<std::string_view>(
    {"map's width", "map's height", "start's column", "start's row", "goal's column", "goal's row", "length"});
constexpr std::size_t fewest_words = number_names.size() + 2;

struct Word {
  std::string_view text;
  Origin origin;
};

std::vector<Word> words_of(std::string_view line, Origin origin) {
  std::vector<Word> words;
  for (std::size_t start = line.find_first_not_of(blanks); start != std::string_view::npos;) {
    const std::size_t end = line.find_first_of(blanks, start);
    origin.column = static_cast<int>(start) + 1;
    words.push_back({line.substr(start, end - start), origin});
    start = line.find_first_not_of(blanks, end);
  }
  return words;
}

bool is_header(std::span<const Word> words) {
  return words.size() == 2 && words[0].text == "version" && parse_number(words[1].text) == 1.0;
}

Result<double> read_number(const Word& word, Number which, const GroundMap& map) {
  const double number = parse_number(word.text).value_or(-1);
  const bool must_be_whole = which != length;
  if (number < 0 || (must_be_whole && number != std::floor(number))) {
    return failure(word.origin, fmt::format("the {} is {}; give a {}number from 0", number_names[which],
                                            in_quotes(word.text), must_be_whole ? "whole " : ""));
  }
  const bool is_column = which == start_column || which == goal_column;
  const bool is_row = which == start_row || which == goal_row;
  if ((is_column && number >= map.width) || (is_row && number >= map.height)) {
    return failure(word.origin,
                   fmt::format("the {} is {}, off this map of {} by {} cells; are these scenarios for another map?",
                               number_names[which], word.text, map.width, map.height));
  }
  return number;
}

Result<Scenario> read_row(std::span<const Word> words, const GroundMap& map) {
  if (words.size() < fewest_words) {
    return failure(words[0].origin,
                   fmt::format("this row has {}, not {}; give a bucket, the map's name, width and height, the start's "
                               "column and row, the goal's column and row, and the length",
                               counted(std::ssize(words), "value"), fewest_words));
  }
  std::array<double, number_names.size()> numbers{};
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const Result<double> number = read_number(words.last(numbers.size())[index], static_cast<Number>(index), map);
    if (!number) return tl::unexpected(number.error());
    numbers[index] = *number;
  }
  const auto centre = [&](Number column, Number row) {
    return Vec2(numbers[column] + 0.5, map.height - numbers[row] - 0.5) * map.cell;
  };
  return Scenario{words[0].origin, centre(start_column, start_row), centre(goal_column, goal_row), numbers[length]};
}

bool is_for_map(std::span<const Word> words, const GroundMap& map) {
  const std::span<const Word> numbers = words.last(number_names.size());
  return parse_number(numbers[map_width].text) == map.width && parse_number(numbers[map_height].text) == map.height;
}

std::optional<std::string> read_or_report(const std::string& path, std::size_t most_bytes, Diagnostics& diagnostics) {
  auto text = read_file(path, most_bytes);
  if (text) return std::move(*text);
  diagnostics.error(Origin::of_file(path), "cannot read it: " + text.error());
  return std::nullopt;
}

}  // namespace

std::optional<std::vector<Scenario>> read_scenarios(std::string_view text, const Origin& file, const GroundMap& map,
                                                    Diagnostics& diagnostics) {
  Lines lines(text, file);
  const auto next_words = [&] {
    const std::string_view line = lines.next();
    return words_of(line, lines.origin);
  };
  if (!is_header(next_words())) {
    diagnostics.error({file.file, 1, 1}, R"(a scenario file starts with the line "version 1"; is this one?)");
    return std::nullopt;
  }

  const int errors_before = diagnostics.error_count();
  std::vector<Scenario> scenarios;
  while (!lines.rest.empty() && !is_flooded(diagnostics)) {
    const std::vector<Word> words = next_words();
    if (words.empty()) continue;
    if (Result<Scenario> scenario = read_row(words, map)) {
      if (scenarios.empty() && !is_for_map(words, map)) {
        diagnostics.warning(scenario->origin,
                            fmt::format("this is for a map of another size than {} by {} cells; is it the right map?",
                                        map.width, map.height));
      }
      scenarios.push_back(std::move(*scenario));
    } else {
      diagnostics.add(scenario.error());
    }
  }
  if (diagnostics.error_count() > errors_before) return std::nullopt;
  return scenarios;
}

std::optional<std::vector<Scenario>> load_scenarios(const std::string& path, const GroundMap& map,
                                                    Diagnostics& diagnostics) {
  const std::optional<std::string> text = read_or_report(path, limits::text_bytes, diagnostics);
  return text ? read_scenarios(*text, Origin::of_file(path), map, diagnostics) : std::nullopt;
}

std::optional<Field> load_bare_map(const std::string& path, Diagnostics& diagnostics) {
  const std::optional<std::string> text = read_or_report(path, most_grid_bytes, diagnostics);
  const std::optional<Grid> grid = text ? read_grid(*text, Origin::of_file(path), diagnostics) : std::nullopt;
  // An empty content file adds nothing to the built-in content.
  std::optional<ContentDef> content = load_content({.path = path, .files = {{path, "format: 1"}}}, diagnostics);
  if (!grid || !content) return std::nullopt;
  GroundMap ground = lay_out_ground({}, grid, content->grounds, diagnostics);
  return Field{std::move(*content), std::move(ground)};
}

}  // namespace sitrep
