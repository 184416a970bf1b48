#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <functional>
#include <span>

#include "battle_rows.hpp"
#include "formats/text/wording.hpp"
#include "recording_rows.hpp"
#include "route_rows.hpp"
#include "stream_rows.hpp"

namespace sitrep::bench {
namespace {

constexpr std::string_view usage =
    R"(Times Sitrep beside DetourCrowd and Boost's A*, and checks the figures against their targets.

Usage: sitrep_bench [ROW...] [--runs N] [--peer-queries N]

  ROW               boston-100k, boston-10k, two-threads, crossing-10k, berlin-40, routes, recordings or stream;
                    by default all
  --runs N          Sitrep's figures come from the median of N runs; by default 3
  --peer-queries N  Boost's A* is timed on N evenly spread scenarios of each file; by default 200

SITREP_SHARED names the folder that holds missions/ and data/maps/. The exit status is 1 if a target is missed.
)";

struct Row {
  std::string_view name;
  std::function<void()> run;
};

int count_after(std::span<const std::string_view> words, std::size_t option) {
  const std::string_view text = option + 1 < words.size() ? words[option + 1] : "";
  int count = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), count).ptr != text.data() + text.size() || count < 1) {
    throw std::invalid_argument(fmt::format("{} takes a whole number from 1", words[option]));
  }
  return count;
}

/// Fills in the settings, and gives the names of the rows that were chosen.
std::vector<std::string_view> read_arguments(std::span<const std::string_view> words, std::span<const Row> rows,
                                             Settings& settings) {
  std::vector<std::string_view> names(rows.size());
  std::ranges::transform(rows, names.begin(), &Row::name);
  std::vector<std::string_view> chosen;
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (words[index] == "--runs") {
      settings.runs = count_after(words, index++);
    } else if (words[index] == "--peer-queries") {
      settings.peer_queries = count_after(words, index++);
    } else if (std::ranges::count(names, words[index]) > 0) {
      chosen.push_back(words[index]);
    } else {
      throw std::invalid_argument(
          fmt::format("there is no row {}; {}", in_quotes(words[index]), suggestion(words[index], names)));
    }
  }
  const char* shared = std::getenv("SITREP_SHARED");
  if (shared == nullptr)
    throw std::invalid_argument("set SITREP_SHARED to the folder that holds missions/ and data/maps/");
  settings.shared = shared;
  return chosen.empty() ? names : chosen;
}

int run_bench(std::span<const std::string_view> words) {
  if (std::ranges::count(words, "--help") > 0) {
    fmt::print("{}", usage);
    return EXIT_SUCCESS;
  }
  Settings settings;
  Table table;
  BattleRows battles(settings, table);
  // The row that measures memory comes first, while this process is still small.
  const std::vector<Row> rows{
      {"boston-100k", [&] { battles.boston_100k(); }},
      {"boston-10k", [&] { battles.boston_10k(); }},
      {"two-threads", [&] { battles.two_threads(); }},
      {"crossing-10k", [&] { battles.crossing(); }},
      {"berlin-40", [&] { battles.berlin_40(); }},
      {"routes", [&] { time_routes(settings, table); }},
      {"recordings", [&] { time_recordings(settings, table); }},
      {"stream", [&] { measure_stream(settings, table); }},
  };
  const std::vector<std::string_view> chosen = read_arguments(words, rows, settings);
  for (const Row& row : rows) {
    if (std::ranges::count(chosen, row.name) > 0) row.run();
  }
  fmt::print("\nMet {} of {}.\n", table.checks() - table.misses(), counted(table.checks(), "target"));
  return table.misses() == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace sitrep::bench

int main(int count, char** arguments) {
  constexpr int bad_usage = 2;
  try {
    return sitrep::bench::run_bench(std::vector<std::string_view>(arguments + 1, arguments + count));
  } catch (const std::invalid_argument& fault) {
    std::fprintf(stderr, "sitrep_bench: error: %s\nAdd --help to see the usage.\n", fault.what());
    return bad_usage;
  } catch (const std::exception& fault) {
    std::fprintf(stderr, "sitrep_bench: error: %s\n", fault.what());
    return EXIT_FAILURE;
  }
}
