#include "cli/new_command.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "cli/inputs.hpp"
#include "cli/report.hpp"
#include "formats/mission/built_in.hpp"
#include "formats/schema/json_schema.hpp"
#include "formats/text/escape.hpp"
#include "formats/text/wording.hpp"

namespace sitrep {
namespace {

constexpr std::string_view schema_name = "mission.schema.json";

/// Fails if anything has that name already.
std::error_code create_file(const std::filesystem::path& path, std::string_view text) {
  std::FILE* file = std::fopen(path.c_str(), "wbx");
  if (file == nullptr) return {errno, std::generic_category()};
  const bool is_written = std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (std::fclose(file) == 0 && is_written) return {};
  const std::error_code fault(errno, std::generic_category());
  std::remove(path.c_str());
  return fault;
}

std::string starter_named(const std::string& name) {
  constexpr std::string_view name_line = "name: Starter";
  std::string text(starter_mission().front().text);
  text.replace(text.find(name_line), name_line.size(), "name: " + json_string(name));
  return fmt::format("# yaml-language-server: $schema={}\n{}", schema_name, text);
}

Status report_unwritten(const std::filesystem::path& path, std::error_code fault) {
  return report({.origin = Origin::of_file(path),
                 .message = fault == std::errc::file_exists ? "it exists already; choose another name"
                                                            : fmt::format("cannot write it: {}", fault.message())});
}

Status create_mission(std::filesystem::path path) {
  if (!path.has_filename()) return report_usage("NAME ends with a slash; give the mission a name of its own");
  if (!is_yaml(path)) path += ".yaml";
  if (const auto fault = create_file(path, starter_named(path.stem()))) return report_unwritten(path, fault);

  const std::filesystem::path schema = path.parent_path() / schema_name;
  const std::error_code fault = create_file(schema, json_schema(FileKind::mission));
  if (fault && fault != std::errc::file_exists) return report_unwritten(schema, fault);

  fmt::print("Wrote {}{}. Next:\n", path.string(),
             fault ? "" : fmt::format(", and {} for your editor", schema.string()));
  fmt::print("  sitrep run {0} --picture battle.png\n  sitrep test {0}\n", shell_word(path.string()));
  return Status::done;
}

}  // namespace

Subcommand new_command() {
  const auto name = std::make_shared<std::string>();
  return {.name = "new",
          .summary = "Write a commented mission to start from",
          .example = "sitrep new river",
          .options = {{"NAME", "", "The file to write, with or without .yaml", name.get(), true}},
          .run = [name] { return create_mission(*name); }};
}

}  // namespace sitrep
