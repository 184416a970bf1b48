#include "stream_rows.hpp"

#include <fmt/core.h>

#include <deque>
#include <nlohmann/json.hpp>

#include "server/client.hpp"
#include "server/clock.hpp"
#include "server/server.hpp"

namespace sitrep::bench {
namespace {

using nlohmann::json;
using server::Clock;

constexpr double megabyte = 1e6;
constexpr double most_megabytes_a_second = 1.5;
constexpr int seconds_watched = 4;

struct Traffic {
  std::size_t busiest_second = 0;  ///< Bytes.
  std::size_t bytes = 0;
  int frames = 0;
};

/// It ends early if a replay catches up with the battle.
Traffic watch(server::Client& viewer, bool is_replay) {
  Traffic traffic;
  std::deque<std::pair<Clock::time_point, std::size_t>> last_second;
  std::size_t in_last_second = 0;
  for (const auto end = server::later(Clock::now(), seconds_watched); Clock::now() < end;) {
    const server::Message message = viewer.receive().value();
    last_second.emplace_back(Clock::now(), message.bytes.size());
    in_last_second += message.bytes.size();
    for (; last_second.front().first < server::later(last_second.back().first, -1); last_second.pop_front()) {
      in_last_second -= last_second.front().second;
    }
    traffic.busiest_second = std::max(traffic.busiest_second, in_last_second);
    if (message.is_binary) {
      traffic.bytes += message.bytes.size();
      ++traffic.frames;
    } else if (is_replay && traffic.frames > 1 && json::parse(message.bytes)["following"] == true) {
      break;
    }
  }
  return traffic;
}

}  // namespace

void measure_stream(const Settings& settings, Table& table) {
  const auto served = server::Server::start({.path = settings.mission("boston-10k"), .port = 0}, [](const auto& found) {
    if (found.error_count() > 0) throw std::runtime_error(to_string(found.all().front()));
  });
  server::Client viewer(served->authority());
  const std::string battle = json::parse(viewer.request("GET", "/api/server").body)["home"];
  viewer.upgrade("/api/stream?battle=" + battle, {{"Authorization", "Bearer " + served->token()}});

  Table::heading("The stream of boston-10k to one viewer, in its busiest second");
  for (const bool is_replay : {false, true}) {
    for (const int speed : {64, 1}) {
      if (is_replay) viewer.send(R"({"do": "seek", "tick": 0})");
      viewer.send(json{{"do", "speed"}, {"speed", speed}}.dump());
      const Traffic traffic = watch(viewer, is_replay);
      table.at_most(fmt::format("{} at {}x", is_replay ? "replay" : "live", speed),
                    static_cast<double>(traffic.busiest_second) / megabyte, most_megabytes_a_second, " MB/s",
                    fmt::format("{} frames of {} kB", traffic.frames, traffic.bytes / traffic.frames / 1000));
    }
  }
}

}  // namespace sitrep::bench
