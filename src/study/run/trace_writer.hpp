#pragma once

#include "study/run/fight.hpp"

namespace sitrep {

/// Writes a CSV row for each living actor at each whole second from the tick `first`, in the order of their ids.
class TraceWriter : public Observer {
 public:
  TraceWriter(const MissionDef& mission, Tick first, Sink sink);

  [[nodiscard]] bool is_due(const Battle& battle) const override;
  void observe(const Battle& battle) override;

 private:
  Tick first_;
  Sink sink_;
  std::vector<std::string> teams_;  ///< Names, as cells.
  std::vector<std::string> types_;
};

}  // namespace sitrep
