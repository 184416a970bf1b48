#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "server/http/exchange.hpp"

namespace sitrep::server {

using Headers = std::map<std::string, std::string>;

struct Reply {
  int status = 0;
  Headers headers;
  std::string body;
};

/// One connection to a server on this machine. It throws if the server is silent for a minute.
class Client {
 public:
  /// `authority` is the server's own. Requests name it as their `Host`, unless their headers give another.
  explicit Client(const std::string& authority);
  Client(Client&& other) noexcept;
  ~Client();

  Reply request(const std::string& method, const std::string& target, const Headers& headers = {},
                const std::string& body = {});

  /// Becomes a WebSocket, if the status is 101.
  int upgrade(const std::string& target, const Headers& headers = {});
  void send(const std::string& text);
  /// Sends an empty binary message.
  void acknowledge();
  /// Nothing once the server has closed the WebSocket.
  std::optional<Message> receive();
  [[nodiscard]] std::string close_reason() const;

 private:
  struct Wire;
  std::unique_ptr<Wire> wire_;
};

}  // namespace sitrep::server
