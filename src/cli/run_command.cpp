#include "cli/run_command.hpp"

#include <fmt/core.h>

#include <cmath>

#include "battle/save.hpp"
#include "battle/thread_pool.hpp"
#include "cli/interrupt.hpp"
#include "cli/progress_bar.hpp"
#include "cli/report.hpp"
#include "cli/run_outputs.hpp"
#include "formats/text/numbers.hpp"
#include "formats/text/read_file.hpp"
#include "formats/text/wording.hpp"
#include "study/run/summary.hpp"

namespace sitrep {
namespace {

constexpr std::size_t most_save_bytes = std::size_t{2} << 30;

struct RunOptions {
  std::string mission;
  std::string resume;
  std::optional<std::uint64_t> seed;
  std::optional<double> seconds;
  std::optional<std::uint64_t> threads;
  std::vector<std::string> settings;
  OutputPaths outputs;
  bool json = false;
};

class BattleProgress : public Observer {
 public:
  BattleProgress(double start, std::optional<double> end) : start_(start), end_(end) {}

  [[nodiscard]] bool is_due(const Battle& /*battle*/) const override { return bar_.is_due(); }

  void observe(const Battle& battle) override {
    const double now = battle.seconds();
    bar_.show(end_ && *end_ > now ? std::optional((now - start_) / (*end_ - start_)) : std::nullopt,
              fmt::format("{}{}, {} alive", format_time(std::floor(now)), end_ ? " of " + format_time(*end_) : "",
                          with_commas(battle.state().actors.count())));
  }

 private:
  double start_;
  std::optional<double> end_;
  ProgressBar bar_;
};

std::optional<Battle> begin_battle(const RunOptions& options, Host host, Diagnostics& diagnostics) {
  if (options.resume.empty()) {
    const auto mission = open_mission({options.mission, options.settings}, diagnostics);
    if (!mission) return std::nullopt;
    return Battle(mission, options.seed.value_or(1), host);
  }
  const auto bytes = read_file(options.resume, most_save_bytes);
  if (!bytes) {
    diagnostics.error(Origin::of_file(options.resume), "cannot read it: " + bytes.error());
    return std::nullopt;
  }
  std::optional<SavedBattle> saved = read_save(*bytes, options.resume, options.settings, diagnostics);
  if (!saved) return std::nullopt;
  saved->state.seed = options.seed.value_or(saved->state.seed);
  return Battle(saved->mission, std::move(saved->state), host);
}

Cost fight_with_progress(Battle& battle, std::optional<double> seconds, RunOutputs& outputs) {
  const Theatre& theatre = battle.theatre();
  const std::optional<ModeDef>& mode = theatre.mission().mode;
  const Tick last = tick_after(theatre, battle.state().tick, seconds.value_or(HUGE_VAL));
  std::optional<double> end;
  if (seconds || mode) {
    end = std::min(theatre.seconds(last), mode ? mode->time_limit.seconds : HUGE_VAL);
  } else {
    report({Severity::note, {}, "with no mode and no --for, this battle goes on until you press Ctrl-C"});
  }

  BattleProgress progress(battle.seconds(), end);
  std::vector<Observer*> observers = outputs.observers();
  observers.push_back(&progress);
  return fight(battle, last, observers, [&] { return is_interrupted() || outputs.has_failed(); });
}

void print_summary(const Battle& battle, const RunReport& run, const RunOptions& options, const RunOutputs& outputs) {
  if (options.json) {
    fmt::print("{}", summary_json(battle, run));
    return;
  }
  std::FILE* stream = outputs.take_standard_output() ? stderr : stdout;
  fmt::print(stream, "{}", summary_text(battle, run));
  const OutputPaths& paths = options.outputs;
  for (const std::string& path : {paths.events, paths.trace, paths.picture, paths.save, paths.record}) {
    if (!path.empty() && path != "-") fmt::print(stream, "Wrote {}\n", path);
  }
}

Status run(const RunOptions& options) {
  const auto start = std::chrono::steady_clock::now();
  if (options.mission.empty() == options.resume.empty()) return report_usage("give either a MISSION or --resume SAVE");
  if (const auto fault = malformed_setting(options.settings)) return report_usage(*fault);
  if (options.outputs.record == "-") return report_usage("--record needs a file, and cannot write to standard output");
  catch_interrupts();

  RunReport run{.threads = static_cast<int>(options.threads.value_or(available_threads()))};
  const std::unique_ptr<Workers> workers = make_thread_pool(run.threads);
  Diagnostics loading;
  std::optional<Battle> battle = begin_battle(options, {.workers = workers.get()}, loading);
  report(loading);
  if (!battle) return Status::failed;
  if (const auto clash = find_clash(options.outputs, battle->mission().source, options.resume, options.json)) {
    return report({.message = *clash});
  }
  Diagnostics writing;
  RunOutputs outputs(options.outputs, *battle, !options.resume.empty(), writing);
  if (writing.error_count() > 0) return report(writing);

  run.load_seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  run.cost = fight_with_progress(*battle, options.seconds, outputs);
  run.was_interrupted = is_interrupted();
  outputs.finish(*battle, writing);
  if (writing.error_count() > 0) return report(writing);
  print_summary(*battle, run, options, outputs);
  return Status::done;
}

}  // namespace

Subcommand run_command() {
  const auto options = std::make_shared<RunOptions>();
  OutputPaths& outputs = options->outputs;
  return {
      .name = "run",
      .summary = "Fight a battle",
      .example = "sitrep run river.yaml --for 2m --set teams.red.bots.count=40 --picture river.png",
      .options =
          {
              {"MISSION", "", "The mission's YAML file", &options->mission},
              {"--resume", "SAVE", "Go on from a save, in place of a mission", &options->resume},
              {"--seed", "N", "Fixes every chance; by default 1, or the save's", WholeNumberTarget{&options->seed}},
              {"--for", "TIME", "Stop after this much battle time, such as 90s or 10m", TimeTarget{&options->seconds}},
              threads_option(options->threads),
              {"--set", "PATH=VALUE", "Change the mission or its content; may be repeated", &options->settings},
              {"--events", "FILE", "Write what happens, as JSON Lines; - is standard output", &outputs.events},
              {"--trace", "FILE", "Write every actor at every second, as CSV", &outputs.trace},
              {"--picture", "FILE.png", "Draw the map with tracks, deaths and points", &outputs.picture},
              {"--save", "FILE", "Save the battle where the run stops", &outputs.save},
              {"--record", "FILE", "Record the battle, for sitrep serve and sitrep why", &outputs.record},
              {"--json", "", "Print the result as JSON", &options->json},
          },
      .run = [options] { return run(*options); }};
}

}  // namespace sitrep
