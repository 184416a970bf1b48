#pragma once

#include <optional>

#include "child_run.hpp"
#include "inputs.hpp"
#include "table.hpp"

namespace sitrep::bench {

/// The rows of the table that fight battles. Figures that several rows compare with are measured once.
class BattleRows {
 public:
  BattleRows(const Settings& settings, Table& table) : settings_(&settings), table_(&table) {}

  void boston_100k();
  void boston_10k();
  void two_threads();
  void crossing();
  void berlin_40();

 private:
  [[nodiscard]] RunFigures measure(const std::string& mission, const std::string& duration, int threads) const;
  const RunFigures& reference();
  double yardstick();

  void check_below_yardstick(const RunFigures& run, double target);
  void check_near_reference(const RunFigures& run);

  const Settings* settings_;
  Table* table_;
  std::optional<RunFigures> reference_;  ///< `boston-10k` on one thread.
  std::optional<double> yardstick_;
};

}  // namespace sitrep::bench
