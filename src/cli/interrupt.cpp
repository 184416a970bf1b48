#include "cli/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <ctime>

namespace sitrep {
namespace {

/// A wrapper such as `timeout` sends its signal twice at once, which is not a user's impatience.
constexpr std::time_t seconds_of_patience = 3;

std::atomic<std::time_t> first_asked_at = 0;

void on_signal(int number) {
  const std::time_t now = std::time(nullptr);
  std::time_t earlier = 0;
  if (first_asked_at.compare_exchange_strong(earlier, now) || now - earlier < seconds_of_patience) return;
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

void catch_interrupts() {
  std::signal(SIGINT, on_signal);
  std::signal(SIGTERM, on_signal);
  // Under `nohup` a hang-up is to be ignored.
  if (std::signal(SIGHUP, on_signal) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);
}

bool is_interrupted() { return first_asked_at != 0; }

}  // namespace sitrep
