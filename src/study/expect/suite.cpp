#include "study/expect/suite.hpp"

#include <algorithm>
#include <cstdlib>

#include "study/expect/resolve_expectation.hpp"
#include "study/run/fight.hpp"

namespace sitrep {
namespace {

/// Loads a mission once for each different `set`.
class Variants {
 public:
  explicit Variants(const std::shared_ptr<const LoadedMission>& mission) : original_(mission), loaded_{{{}, mission}} {}

  std::shared_ptr<const LoadedMission> for_expectation(const ExpectDef& def, Diagnostics& diagnostics) {
    std::vector<std::string> settings;
    settings.reserve(def.set.size());
    for (const Reference& setting : def.set) settings.push_back(setting.name);
    const auto [entry, is_new] = loaded_.try_emplace(settings);
    if (is_new) entry->second = open_mission({original_->source.path, settings, original_->source.files}, diagnostics);
    if (!entry->second) diagnostics.error(def.set.front().origin, "the mission does not load with these settings");
    return entry->second;
  }

 private:
  std::shared_ptr<const LoadedMission> original_;
  std::map<std::vector<std::string>, std::shared_ptr<const LoadedMission>> loaded_;
};

void add_to_trials(ExpectDef def, const std::shared_ptr<const LoadedMission>& mission, std::vector<Trial>& trials) {
  std::optional<Tick> length;
  if (const auto seconds = run_length(def, mission->theatre.mission()))
    length = tick_after(mission->theatre, 0, *seconds);
  const auto same = std::ranges::find_if(trials, [&](const Trial& trial) {
    return trial.mission == mission && trial.length == length && trial.first_seed == def.seed &&
           trial.seeds == def.seeds;
  });
  Trial& trial = same != trials.end() ? *same : trials.emplace_back(Trial{mission, length, def.seed, def.seeds});
  trial.expectations.push_back(std::move(def));
}

Suite plan(const std::shared_ptr<const LoadedMission>& mission, const std::vector<ExpectDef>& expectations,
           Diagnostics& diagnostics) {
  Suite suite{.mission = mission, .expectation_count = static_cast<int>(expectations.size())};
  Variants variants(mission);
  for (ExpectDef def : expectations) {
    const std::shared_ptr<const LoadedMission> variant = variants.for_expectation(def, diagnostics);
    if (!variant) continue;
    resolve_expectation(def, variant->theatre.mission(), diagnostics);
    add_to_trials(std::move(def), variant, suite.trials);
  }
  return suite;
}

/// The name in a path that starts with `$NAME/`.
std::string variable_in(const std::string& path) {
  return path.starts_with('$') ? path.substr(1, path.find('/') - 1) : "";
}

std::optional<Suite> open_test_file(const MissionSource& source, Diagnostics& diagnostics) {
  const std::optional<TestFileDef> tests = load_test_file(source, diagnostics);
  if (!tests) return std::nullopt;
  std::string path = path_beside(source.path, tests->mission.name);
  if (const std::string variable = variable_in(tests->mission.name); !variable.empty()) {
    const char* folder = std::getenv(variable.c_str());
    if (folder == nullptr || *folder == '\0') {
      return Suite{.unset_variable = variable, .expectation_count = static_cast<int>(tests->expect.size())};
    }
    path = folder + tests->mission.name.substr(variable.size() + 1);
  }
  const std::shared_ptr<const LoadedMission> mission = open_mission({path}, diagnostics);
  if (mission) return plan(mission, tests->expect, diagnostics);
  diagnostics.error(tests->mission.origin, "the mission that this names does not load");
  return std::nullopt;
}

}  // namespace

std::optional<Suite> open_suite(FileKind kind, MissionSource source, Diagnostics& diagnostics) {
  const int errors_before = diagnostics.error_count();
  std::optional<Suite> suite;
  if (kind == FileKind::test) {
    suite = open_test_file(source, diagnostics);
  } else if (const auto mission = open_mission(std::move(source), diagnostics)) {
    suite = plan(mission, mission->theatre.mission().expect, diagnostics);
  }
  if (diagnostics.error_count() > errors_before) return std::nullopt;
  return suite;
}

}  // namespace sitrep
