#include "child_run.hpp"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <system_error>

#include "stopwatch.hpp"

namespace sitrep::bench {
namespace {

constexpr double kibibyte = 1024;

/// Starts a program whose standard output is `output`.
pid_t spawn(std::vector<std::string>& words, int output) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  pid_t child = 0;
  const int fault = posix_spawn(&child, pointers.front(), &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (fault != 0) throw std::system_error(fault, std::generic_category(), "cannot start " + words.front());
  return child;
}

std::string read_to_end(int input) {
  std::string text;
  std::array<char, 4096> block{};
  for (ssize_t count = 0; (count = read(input, block.data(), block.size())) > 0;) text.append(block.data(), count);
  return text;
}

RunFigures figures_in(const nlohmann::json& result) {
  const nlohmann::json& cost = result.at("cost");
  RunFigures figures{.actor_ticks = cost.at("actor_ticks"),
                     .cpu_seconds = cost.at("cpu_seconds"),
                     .wall_seconds = cost.at("wall_seconds"),
                     .load_seconds = cost.at("load_seconds"),
                     .mean_tick_seconds = milli * cost.at("tick_ms").at("mean").get<double>(),
                     .p99_tick_seconds = milli * cost.at("tick_ms").at("p99").get<double>()};
  figures.actor_seconds = figures.actor_ticks * result.at("seconds").get<double>() / result.at("ticks").get<double>();
  for (const nlohmann::json& team : result.at("teams")) {
    figures.deaths += team.at("deaths").get<double>();
    figures.shots += team.at("shots").get<double>();
  }
  return figures;
}

}  // namespace

std::string scratch_file(const std::string& extension) {
  return std::filesystem::temp_directory_path() / ("sitrep-bench-" + std::to_string(getpid()) + extension);
}

RunFigures run_battle(std::vector<std::string> arguments) {
  const std::string mission = arguments.front();
  arguments.insert(arguments.begin(), {SITREP_PROGRAM, "run", "--json"});
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  const pid_t child = spawn(arguments, ends[1]);
  close(ends[1]);
  const std::string output = read_to_end(ends[0]);
  close(ends[0]);

  int status = 0;
  rusage usage{};
  if (wait4(child, &status, 0, &usage) != child || status != 0)
    throw std::runtime_error("sitrep run failed on " + mission);
  RunFigures figures = figures_in(nlohmann::json::parse(output));
  figures.peak_bytes = kibibyte * static_cast<double>(usage.ru_maxrss);
  for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
    figures.process_seconds += static_cast<double>(time.tv_sec) + micro * static_cast<double>(time.tv_usec);
  }
  return figures;
}

}  // namespace sitrep::bench
