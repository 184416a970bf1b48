#include "cli/why_command.hpp"

#include <fmt/core.h>

#include <charconv>

#include "battle/explain/explain.hpp"
#include "battle/thread_pool.hpp"
#include "cli/report.hpp"
#include "formats/text/wording.hpp"
#include "study/run/fight.hpp"

namespace sitrep {
namespace {

struct WhyOptions {
  std::string recording;
  std::optional<std::uint64_t> actor;
  std::string squad;
  std::optional<double> seconds;
  std::optional<std::uint64_t> threads;
  bool json = false;
};

/// A team's name may have a colon in it too.
std::optional<Subject> parse_squad(const std::string& text) {
  const std::size_t colon = text.rfind(':');
  if (colon == std::string::npos) return std::nullopt;
  SquadSubject squad{.team = text.substr(0, colon)};
  const char* end = text.data() + text.size();
  const auto [stop, fault] = std::from_chars(text.data() + colon + 1, end, squad.number);
  return stop == end && fault == std::errc{} ? std::optional(squad) : std::nullopt;
}

Status why(const WhyOptions& options) {
  if (options.actor.has_value() != options.squad.empty())
    return report_usage("give either --actor ID or --squad TEAM:N");
  const std::optional<Subject> subject =
      options.actor ? ActorSubject{static_cast<std::uint32_t>(*options.actor)} : parse_squad(options.squad);
  if (!subject)
    return report_usage(fmt::format("--squad takes TEAM:N, such as red:2, not {}", in_quotes(options.squad)));

  Diagnostics diagnostics;
  const std::unique_ptr<Recording> recording = Recording::open(options.recording, diagnostics);
  if (!recording) return report(diagnostics);
  const std::unique_ptr<Workers> workers =
      make_thread_pool(static_cast<int>(options.threads.value_or(available_threads())));
  const Tick tick = tick_after(recording->mission()->theatre, 0, *options.seconds);
  const Result<Explanation> explanation = explain(*recording, *subject, tick, {.workers = workers.get()});
  if (!explanation) return report(explanation.error());

  fmt::print("{}", options.json ? to_json(*explanation) + "\n" : to_text(*explanation));
  if (!explanation->is_verified)
    report({Severity::warning, Origin::of_file(options.recording), explanation->verification});
  return Status::done;
}

}  // namespace

Subcommand why_command() {
  const auto options = std::make_shared<WhyOptions>();
  return {.name = "why",
          .summary = "Explain what an actor or a squad did at a moment of a recording",
          .example = "sitrep why river.sitrep --actor 12 --at 90s",
          .options =
              {
                  {"RECORDING", "", "What sitrep run --record wrote", &options->recording, true},
                  {"--actor", "ID", "Its id in the events, the trace or the viewer",
                   WholeNumberTarget{&options->actor, 1, UINT32_MAX}},
                  {"--squad", "TEAM:N", "A squad in place of an actor, such as red:2", &options->squad},
                  {"--at", "TIME", "The battle's clock, such as 90s or 2m30s", TimeTarget{&options->seconds}, true},
                  threads_option(options->threads),
                  {"--json", "", "Print the explanation as JSON", &options->json},
              },
          .run = [options] { return why(*options); }};
}

}  // namespace sitrep
