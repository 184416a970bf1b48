#include "cli/progress_bar.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cmath>

#include "formats/text/numbers.hpp"

namespace sitrep {
namespace {

constexpr std::chrono::milliseconds first_wait{700};
constexpr std::chrono::milliseconds wait_between{100};
constexpr int bar_width = 24;
constexpr const char* wipe_line = "\r\x1b[K";

}  // namespace

ProgressBar::ProgressBar()
    : is_on_terminal_(isatty(STDERR_FILENO) != 0), start_(Clock::now()), next_showing_(start_ + first_wait) {}

ProgressBar::~ProgressBar() {
  if (has_shown_) std::fputs(wipe_line, stderr);
}

void ProgressBar::show(std::optional<double> share, std::string_view text) {
  const Clock::time_point now = Clock::now();
  next_showing_ = now + wait_between;
  has_shown_ = true;
  std::string line(text);
  if (share && *share > 0) {
    const double seconds_left = std::chrono::duration<double>(now - start_).count() * (1 - *share) / *share;
    line = fmt::format("[{:{}}] {}, about {} left", std::string(static_cast<std::size_t>(*share * bar_width), '#'),
                       bar_width, text, format_time(std::ceil(seconds_left)));
  }
  std::fputs((wipe_line + line).c_str(), stderr);
}

}  // namespace sitrep
