#pragma once

#include "study/run/fight.hpp"

namespace sitrep {

/// Writes each event as a line of JSON.
class EventWriter : public Observer {
 public:
  EventWriter(const MissionDef& mission, Sink sink);

  [[nodiscard]] bool is_due(const Battle& battle) const override { return !battle.events().empty(); }
  void observe(const Battle& battle) override;

 private:
  [[nodiscard]] std::string details_of(const Event& event) const;
  [[nodiscard]] std::string details_of_actor(const Event& event) const;

  Sink sink_;
  std::vector<std::string> teams_;  ///< Names, as JSON.
  std::vector<std::string> types_;
  std::vector<std::string> points_;
};

}  // namespace sitrep
