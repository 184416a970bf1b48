#pragma once

#include <deque>
#include <mutex>

#include "server/clock.hpp"
#include "server/http/exchange.hpp"

namespace sitrep::server {

/// Decides who may ask, how often, and who may change things. Each check throws a Refusal. Any thread may call it.
class Gate {
 public:
  /// `names` are what the server may be called, besides `localhost` and the address that a request came to.
  explicit Gate(const std::vector<std::string>& names);

  [[nodiscard]] const std::string& token() const { return token_; }
  /// Takes as long for a near miss as for a wide one.
  [[nodiscard]] bool is_token(std::string_view given) const;
  [[nodiscard]] bool is_operator(const Request& request) const;

  /// A foreign name that resolves to this machine would let its pages read ours as their own.
  void check_host(const Request& request) const;
  static void check_origin(const Request& request);
  void check_operator(const Request& request) const;

  /// A refused command does not count.
  void count_command(const std::string& client, Clock::time_point now);

 private:
  std::string token_;
  std::vector<std::string> names_{"localhost", "127.0.0.1", "::1"};
  std::mutex mutex_;
  std::map<std::string, std::deque<Clock::time_point>> commands_;  ///< Each client's last second, oldest first.
};

}  // namespace sitrep::server
