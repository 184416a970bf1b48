#pragma once

#include <string>
#include <string_view>

namespace sitrep::bench {

/// Prints figures beside their targets, a line at a time, and counts the misses.
class Table {
 public:
  /// Starts the lines for one piece of work.
  static void heading(std::string_view text);
  static void note(std::string_view what, std::string_view figure);

  /// `unit` follows the figure and the target. `detail` is what the figure was worked out from.
  void at_least(std::string_view what, double figure, double target, std::string_view unit,
                std::string_view detail = "");
  void at_most(std::string_view what, double figure, double target, std::string_view unit,
               std::string_view detail = "");

  [[nodiscard]] int checks() const { return checks_; }
  [[nodiscard]] int misses() const { return misses_; }

 private:
  void line(std::string_view what, const std::string& figure, const std::string& target, bool passed,
            std::string_view detail);

  int checks_ = 0;
  int misses_ = 0;
};

}  // namespace sitrep::bench
