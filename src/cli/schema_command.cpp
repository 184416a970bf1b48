#include "cli/schema_command.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/report.hpp"
#include "formats/schema/json_schema.hpp"
#include "formats/schema/reference_page.hpp"
#include "formats/text/wording.hpp"

namespace sitrep {
namespace {

Status print_schema(std::string_view kind) {
  constexpr auto kinds = names_of(FileKind{});
  const auto* found = std::ranges::find(kinds, kind);
  if (found == kinds.end()) {
    return report_usage(fmt::format("there is no schema {}; {}", in_quotes(kind), suggestion(kind, kinds)));
  }
  fmt::print("{}", json_schema(static_cast<FileKind>(found - kinds.begin())));
  return Status::done;
}

Status print_reference() {
  fmt::print("{}", reference_page());
  return Status::done;
}

}  // namespace

Subcommand schema_command() {
  const auto kind = std::make_shared<std::string>("mission");
  return {.name = "schema",
          .summary = "Print a JSON Schema, with which an editor completes and checks files",
          .example = "sitrep schema > mission.schema.json",
          .options = {{"KIND", "", "mission (the default), content or test", kind.get()}},
          .run = [kind] { return print_schema(*kind); }};
}

Subcommand reference_command() {
  return {.name = "reference",
          .summary = "Print every key with its meaning, range and default, and the built-in content",
          .example = "sitrep reference | grep respawn",
          .run = print_reference};
}

}  // namespace sitrep
