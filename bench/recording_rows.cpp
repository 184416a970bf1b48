#include "recording_rows.hpp"

#include <fmt/core.h>

#include "battle/explain/explain.hpp"
#include "child_run.hpp"
#include "stopwatch.hpp"

namespace sitrep::bench {
namespace {

constexpr double megabyte = 1e6;
constexpr double percent = 100;

struct Slowest {
  double seek = 0;
  double why = 0;
};

template <class Value>
Value sound(Result<Value> result) {
  if (!result) throw std::runtime_error(to_string(result.error()));
  return std::move(*result);
}

std::unique_ptr<Recording> open(const std::string& path) {
  Diagnostics diagnostics;
  std::unique_ptr<Recording> recording = Recording::open(path, diagnostics);
  if (!recording) throw std::runtime_error(to_string(diagnostics.all().front()));
  return recording;
}

/// Each question opens the recording afresh, as `sitrep why` does.
Slowest ask_throughout(const std::string& path, int moments) {
  const Tick last = sound(describe_recording(path)).last;
  Slowest slowest;
  for (int moment = 1; moment <= moments; ++moment) {
    const Tick tick = last * moment / moments;
    Snapshot snapshot;
    slowest.seek = std::max(slowest.seek, time_of([&] { snapshot = sound(open(path)->snapshot_at(tick)); }));
    const ActorSubject actor{snapshot.actors.at(moment % snapshot.actors.size()).id};
    slowest.why = std::max(slowest.why, time_of([&] {
                             if (!sound(explain(*open(path), actor, snapshot.tick)).is_verified)
                               throw std::runtime_error("a re-run did not match");
                           }));
  }
  return slowest;
}

double megabytes_in(const std::string& path) {
  return static_cast<double>(std::filesystem::file_size(path)) / megabyte;
}

void time_boston(const Settings& settings, Table& table, const std::string& path) {
  Table::heading("recording boston-10k: 60 s on one thread");
  const std::vector<std::string> plain{settings.mission("boston-10k"), "--for", "60s", "--threads", "1"};
  std::vector<std::string> recorded = plain;
  recorded.insert(recorded.end(), {"--record", path});
  const auto run_both = [&] {
    return std::pair(run_battle(plain).process_seconds, run_battle(recorded).process_seconds);
  };
  const auto added = [](const std::pair<double, double>& times) { return percent * (times.second / times.first - 1); };
  const std::pair<double, double> times = median_of(settings.runs, run_both, added);
  table.at_most("added to the process's CPU time", added(times), 25, "%",
                fmt::format("{:.2f} s against {:.2f} s", times.second, times.first));
  Table::note("size", fmt::format("{:.1f} MB", megabytes_in(path)));
  const Slowest slowest = ask_throughout(path, 7);
  Table::note("slowest opening and seek", fmt::format("{:.2f} s", slowest.seek));
  Table::note("slowest opening and why", fmt::format("{:.2f} s", slowest.why));
}

void time_berlin(const Settings& settings, Table& table, const std::string& path) {
  Table::heading("recording berlin-40: 10 minutes");
  run_battle({settings.mission("berlin-40"), "--for", "10m", "--record", path});
  table.at_most("size", megabytes_in(path), 2, " MB");
  const Slowest slowest = ask_throughout(path, 47);
  table.at_most("slowest opening and seek", slowest.seek / milli, 200, " ms");
  table.at_most("slowest opening and why", slowest.why / milli, 200, " ms");
}

}  // namespace

void time_recordings(const Settings& settings, Table& table) {
  const std::string path = scratch_file(".sitrep");
  time_boston(settings, table, path);
  time_berlin(settings, table, path);
  std::filesystem::remove(path);
}

}  // namespace sitrep::bench
