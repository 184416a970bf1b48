#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace sitrep {

/// A line on standard error that shows only on a terminal, and only once the work has taken a while.
class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  /// Wipes the line.
  ~ProgressBar();

  [[nodiscard]] bool is_due() const { return is_on_terminal_ && Clock::now() >= next_showing_; }
  /// `share` is from 0 to 1, or nothing for work with no known end.
  void show(std::optional<double> share, std::string_view text);

 private:
  using Clock = std::chrono::steady_clock;

  bool is_on_terminal_;
  bool has_shown_ = false;
  Clock::time_point start_;
  Clock::time_point next_showing_;
};

}  // namespace sitrep
