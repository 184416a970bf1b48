#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// A command describes its options as plain data, so that only main.cpp pays for compiling the parser. To add one, write
// a function that returns its Subcommand, as check_command.cpp does, and list it in commands.cpp.
namespace sitrep {

enum class Status : std::uint8_t { done = 0, failed = 1, bad_usage = 2 };

struct WholeNumberTarget {
  std::optional<std::uint64_t>* value = nullptr;
  std::uint64_t least = 0;
  std::uint64_t most = UINT64_MAX;
};

struct TimeTarget {
  std::optional<double>* seconds = nullptr;
};

struct Option {
  std::string name;         ///< `--seed`, or `MISSION` for one that goes by its position.
  std::string placeholder;  ///< What the help calls its value, such as `FILE`.
  std::string help;
  /// Where its value goes. A `bool` is a flag, and a vector takes the option any number of times.
  std::variant<bool*, std::string*, std::vector<std::string>*, WholeNumberTarget, TimeTarget> target;
  bool required = false;
};

inline Option threads_option(std::optional<std::uint64_t>& threads) {
  constexpr std::uint64_t most_threads = 256;
  return {"--threads", "N", "By default one for each core; it never changes a result",
          WholeNumberTarget{&threads, 1, most_threads}};
}

struct Subcommand {
  std::string name;
  std::string summary;
  std::string example;
  std::vector<Option> options;
  std::function<Status()> run;  ///< Owns what the options point to.
};

/// In the order of the help.
std::vector<Subcommand> all_commands();

}  // namespace sitrep
