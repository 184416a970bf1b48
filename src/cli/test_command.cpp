#include "cli/test_command.hpp"

#include <fmt/core.h>

#include "base/parallel.hpp"
#include "battle/thread_pool.hpp"
#include "cli/inputs.hpp"
#include "cli/progress_bar.hpp"
#include "cli/report.hpp"
#include "formats/text/wording.hpp"
#include "study/expect/trial.hpp"

namespace sitrep {
namespace {

struct TestOptions {
  std::vector<std::string> paths;
  std::optional<std::uint64_t> threads;
};

std::string line_of(const Origin& origin) { return fmt::format("{}:{}", *origin.file, origin.line); }

void print_verdict(const ExpectDef& def, const Verdict& verdict) {
  fmt::print("{}  {}{}{}\n", verdict.misses.empty() ? "ok  " : "FAIL", line_of(def.origin),
             def.name.empty() ? "" : "  " + def.name, verdict.figures.empty() ? "" : " (" + verdict.figures + ")");
  for (const Miss& miss : verdict.misses) {
    fmt::print("      {}: expected {}\n        but got: {}\n", line_of(miss.origin), miss.expected, miss.happened);
  }
  if (!verdict.misses.empty()) fmt::print("      To see it: {}\n", verdict.command);
}

class Tester {
 public:
  explicit Tester(int threads) : workers_(make_thread_pool(threads)) {}

  /// Tests a file or a folder. One that holds no test has failed, or a slip in a path would look like a pass.
  void test_path(const std::string& path) {
    const int tests_before = passed_ + failed_ + skipped_;
    Diagnostics listing;
    const std::vector<InputFile> files = find_inputs(std::span(&path, 1), listing);
    if (report(listing) != Status::done) fail(path, "cannot be searched");
    for (const InputFile& file : files) {
      if (!is_map(file.path)) test_file(file);
    }
    if (passed_ + failed_ + skipped_ == tests_before) fail(path, "has nothing to test; give a mission an expect: list");
  }

  [[nodiscard]] Status conclude() const {
    fmt::print("{} passed, {} failed{}\n", passed_, failed_, skipped_ > 0 ? fmt::format(", {} skipped", skipped_) : "");
    return failed_ > 0 ? Status::failed : Status::done;
  }

 private:
  void fail(const std::string& path, std::string_view why) {
    fmt::print("FAIL  {}  {}\n", path, why);
    ++failed_;
  }

  void test_file(const InputFile& file) {
    Diagnostics diagnostics;
    std::optional<Document> document = read_document(file, diagnostics);
    std::optional<Suite> suite;
    if (document && document->kind != FileKind::content) {
      suite = open_suite(document->kind, std::move(document->source), diagnostics);
    }
    if (report(diagnostics) != Status::done) fail(file.path, "does not load");
    if (!suite) return;
    if (!suite->unset_variable.empty()) {
      fmt::print("skip  {}  {} is not set\n", file.path, suite->unset_variable);
      skipped_ += suite->expectation_count;
    } else if (suite->trials.empty() && !file.is_named) {
      fmt::print("none  {}  has no expect: list\n", file.path);
    }
    for (const Trial& trial : suite->trials) test_trial(trial);
  }

  void test_trial(const Trial& trial) {
    const std::vector<Verdict> verdicts = run_with_progress(trial);
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
      print_verdict(trial.expectations[index], verdicts[index]);
      ++(verdicts[index].misses.empty() ? passed_ : failed_);
    }
  }

  [[nodiscard]] std::vector<Verdict> run_with_progress(const Trial& trial) const {
    std::fflush(stdout);
    ProgressBar bar;
    return run_trial(trial, workers_.get(), [&](int done) {
      if (!bar.is_due()) return;
      bar.show(static_cast<double>(done) / trial.seeds, fmt::format("{} of {}", done, counted(trial.seeds, "seed")));
    });
  }

  std::unique_ptr<Workers> workers_;
  int passed_ = 0;
  int failed_ = 0;
  int skipped_ = 0;
};

Status test(const TestOptions& options) {
  Tester tester(static_cast<int>(options.threads.value_or(available_threads())));
  for (const std::string& path : options.paths) tester.test_path(path);
  return tester.conclude();
}

}  // namespace

Subcommand test_command() {
  const auto options = std::make_shared<TestOptions>();
  return {.name = "test",
          .summary = "Fight missions and check their expect: lists",
          .example = "sitrep test missions/",
          .options = {{"PATH", "", "Missions, test files, or folders to search", &options->paths, true},
                      threads_option(options->threads)},
          .run = [options] { return test(*options); }};
}

}  // namespace sitrep
