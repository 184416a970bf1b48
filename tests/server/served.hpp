#pragma once

#include <gmock/gmock.h>

#include <mutex>
#include <nlohmann/json.hpp>

#include "cli/program.hpp"
#include "server/client.hpp"
#include "server/server.hpp"

namespace sitrep::server {

using nlohmann::json;
using testing::HasSubstr;

/// Two squads and two points, for 1,200 ticks.
extern const std::string ford;
/// A mission on the grid `map`, which is written as YAML.
std::string mission_on(const std::string& map);
extern const std::string open_map;

/// A viewer's WebSocket.
class Viewer {
 public:
  explicit Viewer(Client client) : client_(std::move(client)) {}

  void send(const json& command) { client_.send(command.dump()); }
  /// Reads on to the next message that has all of these members.
  json await(const json& members);
  /// Reads on to the next status from this tick on.
  json await_tick(int tick);
  /// Reads on until the last frame is of this tick.
  const std::string& await_frame(int tick);
  [[nodiscard]] std::size_t frame_bytes() const { return frame_bytes_; }
  [[nodiscard]] int frames() const { return frames_; }
  [[nodiscard]] Client& client() { return client_; }

 private:
  /// Null for a frame.
  json next();

  Client client_;
  std::string frame_;
  std::size_t frame_bytes_ = 0;
  int frames_ = 0;
};

/// A server on loopback, in this process. It serves `site/`, so that there is an outside to keep out of.
class Served : public Program {
 protected:
  Served();

  /// Paths in the options are within the test's folder.
  void serve(Options options = {.path = "site/ford.yaml"});
  /// What was reported if it would not start.
  std::string fault_of(Options options);
  void shut_down();

  Reply request(const std::string& method, const std::string& target, const Headers& headers = {},
                const std::string& body = {});
  /// These expect success.
  json get(const std::string& target);
  std::string start(const std::string& route, const json& body);
  Reply post(const std::string& route, const json& body);

  Viewer watch(const std::string& battle, const std::string& more = {});
  Viewer drive(const std::string& battle);
  /// Runs a live battle to its end.
  void finish(const std::string& battle);

  std::string home() { return get("/api/server")["home"]; }
  [[nodiscard]] Headers as_operator() const { return {{"Authorization", "Bearer " + server_->token()}}; }
  [[nodiscard]] Server& server() const { return *server_; }
  [[nodiscard]] std::string reported();

 private:
  std::mutex mutex_;
  std::string reported_;
  std::unique_ptr<Server> server_;
};

MATCHER_P2(is_refused, status, words, "") {
  *result_listener << arg.status << ' ' << arg.body;
  return arg.status == status && arg.body.find(words) != std::string::npos;
}

}  // namespace sitrep::server
