#pragma once

#include "battle/recording/recorder.hpp"
#include "study/run/fight.hpp"

namespace sitrep {

struct RecordingObserver : Observer {
  explicit RecordingObserver(std::unique_ptr<Recorder> started) : recorder(std::move(started)) {}

  [[nodiscard]] bool is_due(const Battle& /*battle*/) const override { return true; }
  void observe(const Battle& battle) override { recorder->record(battle); }

  std::unique_ptr<Recorder> recorder;
};

}  // namespace sitrep
