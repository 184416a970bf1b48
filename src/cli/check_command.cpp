#include "cli/check_command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cli/inputs.hpp"
#include "cli/output_file.hpp"
#include "cli/report.hpp"
#include "formats/terrain/grid.hpp"
#include "formats/text/escape.hpp"
#include "formats/text/read_file.hpp"
#include "formats/text/wording.hpp"
#include "study/expect/suite.hpp"

namespace sitrep {
namespace {

struct CheckOptions {
  std::vector<std::string> paths;
  bool json = false;
};

class Checker {
 public:
  void check(std::span<const std::string> paths) {
    std::vector<Document> content;
    for (const InputFile& file : find_inputs(paths, diagnostics_)) {
      if (is_map(file.path)) {
        check_map(file.path);
      } else if (std::optional<Document> document = read_document(file, diagnostics_)) {
        ++file_count_;
        if (document->kind == FileKind::content) {
          content.push_back(std::move(*document));
        } else {
          check_mission(std::move(*document));
        }
      }
    }
    // Content may lean on other content, so what has passed as part of a mission is not tried alone.
    for (Document& document : content) {
      if (!passed_.contains(identity_of(document.source.path))) load_content(std::move(document.source), diagnostics_);
    }
    if (file_count_ == 0 && diagnostics_.error_count() == 0) {
      diagnostics_.error(Origin::of_file(paths.front()), "there is no mission, content file or map here to check");
    }
  }

  [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }
  [[nodiscard]] int file_count() const { return file_count_; }

 private:
  void check_map(const std::string& path) {
    ++file_count_;
    if (const auto text = read_file(path, most_grid_bytes)) {
      read_grid(*text, Origin::of_file(path), diagnostics_);
    } else {
      diagnostics_.error(Origin::of_file(path), "cannot read it: " + text.error());
    }
  }

  void check_mission(Document document) {
    const Origin file = Origin::of_file(document.source.path);
    const std::optional<Suite> suite = open_suite(document.kind, document.source, diagnostics_);
    if (!suite && document.kind == FileKind::mission) check_sound_parts(std::move(document.source));
    if (!suite) return;
    if (suite->mission) {
      for (const auto& part : suite->mission->source.files) passed_.insert(identity_of(part.first));
    } else {
      diagnostics_.add({Severity::note, file, fmt::format("set {} to check its mission too", suite->unset_variable)});
    }
  }

  /// Warnings are left out, since they may be about what a faulty part would have supplied.
  void check_sound_parts(MissionSource source) {
    Diagnostics found;
    if (std::optional<Mission> mission = salvage_mission(std::move(source)))
      prepare_mission(std::move(*mission), found);
    for (const Diagnostic& diagnostic : found.all()) {
      if (diagnostic.severity == Severity::error) diagnostics_.add(diagnostic);
    }
  }

  Diagnostics diagnostics_;
  std::set<std::filesystem::path> passed_;
  int file_count_ = 0;
};

void print_json(const std::vector<Diagnostic>& diagnostics) {
  std::vector<std::string> items;
  items.reserve(diagnostics.size());
  for (const auto& [severity, origin, message] : diagnostics) {
    items.push_back(fmt::format(R"({{"severity": "{}", "file": {}, "line": {}, "column": {}, "message": {}}})",
                                name_of(severity), json_string(origin.file ? *origin.file : ""), origin.line,
                                origin.column, json_string(message)));
  }
  fmt::print("{{\"diagnostics\": [{}]}}\n", fmt::join(items, ",\n  "));
}

Status check(const CheckOptions& options) {
  Checker checker;
  checker.check(options.paths);
  const std::vector<Diagnostic> found = in_reading_order(checker.diagnostics());
  const auto errors = std::ranges::count(found, Severity::error, &Diagnostic::severity);
  const auto warnings = std::ranges::count(found, Severity::warning, &Diagnostic::severity);
  if (options.json) {
    print_json(found);
  } else {
    report(checker.diagnostics());
    fmt::print("Checked {}: {}, {}.\n", counted(checker.file_count(), "file"), counted(errors, "error"),
               counted(warnings, "warning"));
  }
  return errors > 0 ? Status::failed : Status::done;
}

}  // namespace

Subcommand check_command() {
  const auto options = std::make_shared<CheckOptions>();
  return {.name = "check",
          .summary = "Find every fault in missions, content, tests and maps, without fighting",
          .example = "sitrep check missions/",
          .options = {{"PATH", "", "Files, or folders to search", &options->paths, true},
                      {"--json", "", "Print the diagnostics as JSON", &options->json}},
          .run = [options] { return check(*options); }};
}

}  // namespace sitrep
