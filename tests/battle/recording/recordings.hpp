#pragma once

#include <gmock/gmock.h>

#include "battle/battles.hpp"
#include "battle/recording/recorder.hpp"
#include "cli/program.hpp"

namespace sitrep {

template <class Value>
Value sound(Result<Value> result) {
  if (!result) throw std::runtime_error(to_string(result.error()));
  if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

template <class Value>
std::string fault_of(const Result<Value>& result) {
  return result ? "(no fault)" : result.error().message;
}

/// Makes and opens recordings in the test's own folder.
class Recorded : public Program {
 protected:
  [[nodiscard]] std::string path_of(const std::string& name) const { return folder() / name; }

  static void play(Battle& battle, Recorder& recorder, double seconds) {
    for (Tick tick = battle.theatre().ticks(seconds); tick > 0; --tick) {
      battle.step();
      recorder.record(battle);
    }
  }

  /// Returns the battle as it ended.
  Battle record(const std::shared_ptr<const LoadedMission>& mission, double seconds,
                const std::string& name = "a.sitrep") const {
    Battle battle(mission, 1);
    const auto recorder = sound(Recorder::start(path_of(name), battle));
    play(battle, *recorder, seconds);
    sound(recorder->finish(battle));
    return battle;
  }

  [[nodiscard]] std::unique_ptr<Recording> open(const std::string& name = "a.sitrep") const {
    Diagnostics diagnostics;
    std::unique_ptr<Recording> recording = Recording::open(path_of(name), diagnostics);
    if (!recording) throw std::runtime_error(battles::text_of(diagnostics));
    return recording;
  }

  void alter(const std::string& sql, const std::string& name = "a.sitrep") const {
    Database::to_write(path_of(name)).execute(sql);
  }
};

}  // namespace sitrep
