#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "base/diagnostics.hpp"

namespace sitrep::server {

inline constexpr int usual_port = 8420;

struct Options {
  std::string path;  ///< A mission, a recording or a folder. By default, the working folder.
  std::string address = "127.0.0.1";
  int port = usual_port;           ///< 0 for any that is free.
  std::vector<std::string> hosts;  ///< Further names that it answers to.
  std::string state;               ///< Where recordings are kept. By default they go when the server does.
  std::vector<std::string> settings;
  std::optional<std::uint64_t> seed;
  int threads = 1;  ///< For each live battle.
};

/// Serves battles and the viewer, on threads of its own, for as long as it lives:
///
///   const auto server = Server::start({.path = "river.yaml"}, print);
///   while (wait_a_moment()) server->reload_edited();
class Server {
 public:
  /// `report` is told, from any thread, of the faults and warnings of missions, and of reloads. Null if it was told why
  /// the server cannot start.
  static std::unique_ptr<Server> start(const Options& options, const std::function<void(const Diagnostics&)>& report);

  virtual ~Server() = default;

  /// Such as `127.0.0.1:8420`.
  [[nodiscard]] virtual std::string authority() const = 0;
  [[nodiscard]] virtual const std::string& token() const = 0;
  [[nodiscard]] virtual bool is_loopback() const = 0;

  /// Call it a few times a second.
  virtual void reload_edited() = 0;
};

}  // namespace sitrep::server
