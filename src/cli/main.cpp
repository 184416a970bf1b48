#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <cstdio>
#include <cstdlib>

#include "base/simd.hpp"
#include "cli/command.hpp"
#include "cli/report.hpp"
#include "formats/text/numbers.hpp"
#include "formats/text/wording.hpp"

namespace sitrep {
namespace {

/// Adds one option to the parser, by the kind of its target.
struct Bind {
  CLI::App& parser;
  const Option& option;

  CLI::Option* operator()(bool* flag) const { return parser.add_flag(option.name, *flag, option.help); }

  CLI::Option* operator()(std::string* text) const {
    return with_reader("a name", [text](const std::string& given) { return !(*text = given).empty(); });
  }

  CLI::Option* operator()(std::vector<std::string>* texts) const {
    return parser.add_option(option.name, *texts, option.help)->allow_extra_args(!option.name.starts_with('-'));
  }

  CLI::Option* operator()(WholeNumberTarget target) const {
    const auto read = [target](const std::string& given) {
      std::uint64_t& number = target.value->emplace();
      const auto [end, fault] = std::from_chars(given.data(), given.data() + given.size(), number);
      return fault == std::errc{} && end == given.data() + given.size() && number >= target.least &&
             number <= target.most;
    };
    return with_reader(fmt::format("a whole number from {} to {}", target.least, target.most), read);
  }

  CLI::Option* operator()(TimeTarget target) const {
    return with_reader("a time such as 90, 90s, 10m or 2m30s", [target](const std::string& given) {
      *target.seconds = parse_time(given);
      return target.seconds->value_or(-1) >= 0;
    });
  }

  [[nodiscard]] CLI::Option* with_reader(const std::string& wanted,
                                         const std::function<bool(const std::string&)>& read) const {
    const auto take = [=, name = option.name](const std::string& given) {
      if (!read(given)) throw CLI::ValidationError(fmt::format("{} takes {}, not {}", name, wanted, in_quotes(given)));
    };
    return parser.add_option_function<std::string>(option.name, take, option.help)->take_last();
  }
};

void add_command(CLI::App& program, const Subcommand& command) {
  CLI::App& parser = *program.add_subcommand(command.name, command.summary);
  parser.footer("Example:\n  " + command.example);
  for (const Option& option : command.options) {
    std::visit(Bind{parser, option}, option.target)->type_name(option.placeholder)->required(option.required);
  }
}

/// What is wrong with the first word that the parser could not place, and what may have been meant.
std::string describe_stray_word(const CLI::App& program, const std::vector<Subcommand>& commands) {
  const std::string word = program.remaining(true).front();
  std::vector<std::string_view> names;
  for (const Subcommand& command : commands) {
    if (!program.got_subcommand(command.name)) continue;
    if (!word.starts_with('-')) return fmt::format("{} is one argument too many", in_quotes(word));
    for (const Option& option : command.options) {
      if (option.name.starts_with('-')) names.emplace_back(option.name);
    }
    return fmt::format("unknown option {}; {}", in_quotes(word), suggestion(word, names));
  }
  for (const Subcommand& command : commands) names.emplace_back(command.name);
  return fmt::format("unknown command {}; {}", in_quotes(word), suggestion(word, names));
}

Status dispatch(int count, const char* const* arguments) {
  const std::vector<Subcommand> commands = all_commands();
  CLI::App program("Sitrep: a battle AI and mission engine.", "sitrep");
  program.set_version_flag("--version", "sitrep " SITREP_VERSION);
  program.require_subcommand(0, 1);
  for (const Subcommand& command : commands) add_command(program, command);
  program.footer("To begin:\n  sitrep new river && sitrep run river.yaml --picture river.png");

  try {
    program.parse(count, arguments);
  } catch (const CLI::Success& request) {
    program.exit(request);
    return Status::done;
  } catch (const CLI::ParseError& fault) {
    return report_usage(program.remaining_size(true) > 0 ? describe_stray_word(program, commands) : fault.what());
  }
  const char* simd = std::getenv("SITREP_SIMD");
  if (simd != nullptr && std::string_view(simd) == "off") use_simd(false);
  for (const Subcommand& command : commands) {
    if (program.got_subcommand(command.name)) return command.run();
  }
  fmt::print(stderr, "{}", program.help());
  return Status::bad_usage;
}

}  // namespace
}  // namespace sitrep

int main(int count, char** arguments) {
  try {
    const sitrep::Status status = sitrep::dispatch(count, arguments);
    if (std::fflush(stdout) != 0) throw std::system_error(errno, std::generic_category(), "cannot write the result");
    return static_cast<int>(status);
  } catch (const std::bad_alloc&) {
    std::fputs("sitrep: error: out of memory; try fewer actors or a smaller map\n", stderr);
  } catch (const std::exception& fault) {
    std::fprintf(stderr, "sitrep: error: %s\n", fault.what());
  }
  return static_cast<int>(sitrep::Status::failed);
}
