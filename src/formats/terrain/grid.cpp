#include "formats/terrain/grid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "formats/text/lines.hpp"
#include "formats/text/numbers.hpp"
#include "formats/text/wording.hpp"

namespace sitrep {
namespace {

constexpr std::string_view blanks = " \t";
constexpr std::string_view header_fix = R"(a map starts with the lines "type octile", "height N", "width N" and "map")";

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

Result<Grid> read_header(Lines& lines) {
  Grid grid;
  while (!lines.rest.empty()) {
    const std::string_view line = trimmed(lines.next());
    const std::string_view key = line.substr(0, line.find_first_of(blanks));
    if (line == "map" && grid.width > 0 && grid.height > 0) return grid;
    if (line.empty() || key == "type") continue;
    if (key != "width" && key != "height") {
      return failure(lines.origin, fmt::format("{} is out of place; {}", in_quotes(line), header_fix));
    }
    const std::string_view value = trimmed(line.substr(key.size()));
    const double cells = parse_number(value).value_or(0);
    if (cells < 1 || cells != std::floor(cells)) {
      return failure(lines.origin, fmt::format("the {} is {}; give a whole number from 1", key, in_quotes(value)));
    }
    if (cells > limits::cells_a_side) {
      return failure(lines.origin, fmt::format("the {} is {}, above the limit of {} cells", key, value,
                                               with_commas(limits::cells_a_side)));
    }
    (key == "width" ? grid.width : grid.height) = static_cast<int>(cells);
  }
  return failure(lines.origin, fmt::format("the map ends before its first row; {}", header_fix));
}

void read_rows(Lines& lines, Grid& grid, Diagnostics& diagnostics) {
  constexpr int most_ragged_rows_named = 5;
  const auto width = static_cast<std::size_t>(grid.width);
  int ragged_rows = 0;
  while (std::ssize(grid.rows) < grid.height && !lines.rest.empty()) {
    const std::string_view row = lines.next();
    if (row.empty() && lines.are_spent()) break;
    grid.rows.push_back(row.substr(0, width));
    if (row.size() >= width && trimmed(row.substr(width)).empty()) continue;
    if (++ragged_rows > most_ragged_rows_named) continue;
    lines.origin.column = static_cast<int>(grid.rows.back().size()) + 1;
    diagnostics.error(lines.origin, fmt::format("this row has {} cells, but the map's width is {}; make every row that "
                                                "long, in ASCII characters",
                                                row.size(), width));
  }
  if (ragged_rows > most_ragged_rows_named) {
    diagnostics.error({lines.origin.file},
                      fmt::format("in all, {} rows differ from the map's width; is it right?", ragged_rows));
  }
  if (std::ssize(grid.rows) < grid.height) {
    diagnostics.error(lines.origin, fmt::format("the map ends after {}, but its height is {}; is the file cut short?",
                                                counted(std::ssize(grid.rows), "row"), grid.height));
  } else if (!lines.are_spent()) {
    lines.next();
    diagnostics.error(lines.origin,
                      fmt::format("the map has more rows than its height of {}; correct the height", grid.height));
  }
}

}  // namespace

std::optional<Grid> read_grid(std::string_view text, const Origin& file, Diagnostics& diagnostics) {
  Lines lines(text, file);
  Result<Grid> grid = read_header(lines);
  if (!grid) {
    diagnostics.add(grid.error());
    return std::nullopt;
  }
  const int errors_before = diagnostics.error_count();
  read_rows(lines, *grid, diagnostics);
  if (diagnostics.error_count() > errors_before) return std::nullopt;
  return std::move(*grid);
}

}  // namespace sitrep
