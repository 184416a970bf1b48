#include "server/http/gate.hpp"

#include <fmt/format.h>
#include <sys/random.h>

#include <algorithm>
#include <array>

#include "formats/text/wording.hpp"
#include "server/limits.hpp"

namespace sitrep::server {
namespace {

std::string random_token() {
  constexpr std::size_t token_bytes = 16;
  std::array<unsigned char, token_bytes> bytes{};
  if (getentropy(bytes.data(), bytes.size()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make an operator token");
  }
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

}  // namespace

Gate::Gate(const std::vector<std::string>& names) : token_(random_token()) {
  for (const std::string& name : names) {
    names_.push_back(host_name(name));
    if (names_.back().empty()) throw std::invalid_argument(in_quotes(name) + " is not a host name");
  }
}

bool Gate::is_token(std::string_view given) const {
  if (given.size() != token_.size()) return false;
  volatile int difference = 0;
  for (std::size_t i = 0; i < given.size(); ++i) difference = difference | (given[i] ^ token_[i]);
  return difference == 0;
}

bool Gate::is_operator(const Request& request) const {
  constexpr std::string_view scheme = "Bearer ";
  const std::string_view given = request.authorization;
  return given.starts_with(scheme) && is_token(given.substr(scheme.size()));
}

void Gate::check_host(const Request& request) const {
  const std::string name = host_name(request.host);
  if (name == request.reached || std::ranges::count(names_, name) > 0) return;
  throw Refusal(Code::forbidden, fmt::format("this server does not answer to the host {}; start it with --allow-host "
                                             "if that name is yours",
                                             in_quotes(request.host)));
}

void Gate::check_origin(const Request& request) {
  const std::optional<std::string>& origin = request.origin;
  if (origin && origin != "http://" + request.host && origin != "https://" + request.host) {
    throw Refusal(Code::forbidden, fmt::format("requests from the origin {} are refused", in_quotes(*origin)));
  }
  // Another site's images and scripts are fetched with no Origin. Its links may still lead to the viewer.
  if (request.target.path != "/" && (request.fetch_site == "cross-site" || request.fetch_site == "same-site")) {
    throw Refusal(Code::forbidden, "requests from the pages of another origin are refused");
  }
}

void Gate::check_operator(const Request& request) const {
  if (is_operator(request)) return;
  throw Refusal(Code::forbidden, "this needs the operator token; open the address that sitrep serve printed");
}

void Gate::count_command(const std::string& client, Clock::time_point now) {
  const Clock::time_point forgotten = now - std::chrono::seconds(1);
  const std::lock_guard lock(mutex_);
  std::erase_if(commands_, [&](const auto& entry) { return entry.second.back() <= forgotten; });
  std::deque<Clock::time_point>& times = commands_[client];
  while (!times.empty() && times.front() <= forgotten) times.pop_front();
  if (std::ssize(times) >= limits::commands_a_second) {
    throw Refusal(Code::too_often, fmt::format("that is past the limit of {} commands a second from one client",
                                               limits::commands_a_second));
  }
  times.push_back(now);
}

}  // namespace sitrep::server
