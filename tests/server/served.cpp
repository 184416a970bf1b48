#include "server/served.hpp"

#include <cstring>

namespace sitrep::server {

const std::string ford = R"(format: 1
name: Ford
terrain: { flat: [120, 60], patches: [{ ground: wall, from: [0, 50], to: [10, 60] }] }
mode: { type: domination, time_limit: 60s, capture_time: 6s }
teams:
  red: { spawns: [{ at: [10, 30] }], bots: { count: 6 } }
  blue: { spawns: [{ at: [110, 30] }], bots: { count: 4 } }
capture_points:
  West: { at: [30, 30], radius: 8 }
  East: { at: [90, 30], radius: 8 }
)";

const std::string open_map = "type octile\nheight 2\nwidth 4\nmap\n....\n....\n";

std::string mission_on(const std::string& map) {
  return "format: 1\nterrain: { grid: " + map + ", cell: 10 }\nteams: { red: {} }\n";
}

json Viewer::next() {
  Message message = client_.receive().value();
  if (!message.is_binary) return json::parse(message.bytes);
  frame_ = std::move(message.bytes);
  frame_bytes_ += frame_.size();
  ++frames_;
  return nullptr;
}

json Viewer::await(const json& members) {
  while (true) {
    json message = next();
    json patched = message;
    patched.merge_patch(members);
    if (patched == message) return message;
  }
}

json Viewer::await_tick(int tick) {
  while (true) {
    if (json status = await({{"type", "status"}}); status["tick"] >= tick) return status;
  }
}

const std::string& Viewer::await_frame(int tick) {
  // The tick follows the format's byte.
  while (frame_.empty() || std::memcmp(&frame_[1], &tick, sizeof tick) != 0) next();
  return frame_;
}

Served::Served() { write("site/ford.yaml", ford); }

std::string Served::fault_of(Options options) {
  shut_down();
  options.path = folder() / options.path;
  if (!options.state.empty()) options.state = folder() / options.state;
  options.port = 0;
  server_ = Server::start(options, [this](const Diagnostics& diagnostics) {
    const std::lock_guard lock(mutex_);
    for (const Diagnostic& diagnostic : diagnostics.all()) reported_ += to_string(diagnostic) + '\n';
  });
  return server_ ? "" : reported();
}

void Served::serve(Options options) {
  if (const std::string fault = fault_of(std::move(options)); !server_) throw std::runtime_error(fault);
}

void Served::shut_down() { server_.reset(); }

std::string Served::reported() {
  const std::lock_guard lock(mutex_);
  return std::exchange(reported_, {});
}

Reply Served::request(const std::string& method, const std::string& target, const Headers& headers,
                      const std::string& body) {
  return Client(server_->authority()).request(method, target, headers, body);
}

json Served::get(const std::string& target) {
  const Reply reply = request("GET", target);
  if (reply.status != 200) throw std::runtime_error(target + ": " + reply.body);
  return json::parse(reply.body);
}

Reply Served::post(const std::string& route, const json& body) {
  return request("POST", "/api/" + route, as_operator(), body.dump());
}

std::string Served::start(const std::string& route, const json& body) {
  const Reply reply = post(route, body);
  if (reply.status != 200) throw std::runtime_error(route + ": " + reply.body);
  return json::parse(reply.body)["battle"];
}

Viewer Served::watch(const std::string& battle, const std::string& more) {
  Client client(server_->authority());
  if (client.upgrade("/api/stream?battle=" + battle + more) != 101) throw std::runtime_error("cannot watch " + battle);
  return Viewer(std::move(client));
}

Viewer Served::drive(const std::string& battle) {
  Viewer viewer = watch(battle);
  viewer.send({{"do", "hello"}, {"token", server_->token()}});
  viewer.await({{"operator", true}});
  return viewer;
}

void Served::finish(const std::string& battle) {
  Viewer viewer = drive(battle);
  viewer.send({{"do", "speed"}, {"speed", 64}});
  viewer.await({{"live", false}});
}

}  // namespace sitrep::server
