#pragma once

#include <memory>

#include "server/http/exchange.hpp"

namespace sitrep::server {

/// Each has threads and a queue of its own, so that no request waits behind those of another.
enum class Lane : std::uint8_t { quick, command, viewer_rerun, operator_rerun };

/// The far end of one WebSocket. Its calls come one at a time.
class Channel {
 public:
  virtual ~Channel() = default;

  virtual void receive(std::string_view bytes, bool is_binary) = 0;
  /// What there is to send now. It is asked often, but not before the last answer has been sent.
  virtual std::vector<Message> poll() = 0;
};

/// What a Listener serves, from many threads at once. To turn a request down, throw a Refusal.
class Site {
 public:
  virtual ~Site() = default;

  /// Sees each request before its body is read. This holds up every connection, so it must be quick.
  virtual void admit(const Request& request) = 0;
  [[nodiscard]] virtual Lane lane_of(const Request& request) const = 0;
  virtual Response answer(const Request& request) = 0;
  virtual std::unique_ptr<Channel> connect(const Request& request) = 0;
  [[nodiscard]] virtual Response explain(const Refusal& refusal) const = 0;
};

/// HTTP and WebSockets on one port, served on threads of its own for as long as it lives.
class Listener {
 public:
  /// Takes the port, or a free one for 0. Throws if it cannot.
  Listener(const std::string& address, int port);
  ~Listener();

  /// Starts to answer. The site must outlive this.
  void serve(Site& site);

  /// Where a browser on this machine finds it, such as `127.0.0.1:8420`.
  [[nodiscard]] std::string authority() const;
  [[nodiscard]] bool is_loopback() const;

 private:
  class Port;
  std::unique_ptr<Port> port_;
};

}  // namespace sitrep::server
