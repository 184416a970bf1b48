#pragma once

#include <exception>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"

// Requests and answers as plain data, so that only the listener pays for compiling Beast.
namespace sitrep::server {

enum class Code : std::uint16_t {
  ok = 200,
  malformed = 400,
  forbidden = 403,
  not_found = 404,
  too_large = 413,
  faulty = 422,
  too_often = 429,
  failed = 500,
  busy = 503,
};

/// What a request asks for, percent-decoded.
struct Target {
  std::string path;
  std::map<std::string, std::string, std::less<>> query;
};

struct Request {
  std::string method;
  Target target;
  std::string host;
  std::optional<std::string> origin;
  std::string fetch_site;  ///< `Sec-Fetch-Site`: whose page a browser asks for.
  std::string authorization;
  std::string client;   ///< The address that it came from.
  std::string reached;  ///< The address that it came to.
  std::string body;
};

struct Response {
  Code code = Code::ok;
  std::string_view type = "application/json";
  std::string body;
};

/// One message of a WebSocket.
struct Message {
  std::string bytes;
  bool is_binary = false;
};

/// Thrown by whatever cannot do as it is asked. The client is told why.
class Refusal : public std::runtime_error {
 public:
  Refusal(Code why, const std::string& message, const Diagnostics& found = {})
      : std::runtime_error(message), code(why), diagnostics(found.all().begin(), found.all().end()) {}

  Code code;
  std::vector<Diagnostic> diagnostics;
};

/// Refuses what is not a path with an optional query.
Target parse_target(std::string_view text);

/// The name or address in a `Host` header, in lower case, without its port or brackets. Empty if it is malformed.
std::string host_name(std::string_view header);

}  // namespace sitrep::server
