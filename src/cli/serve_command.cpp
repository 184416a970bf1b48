#include "cli/serve_command.hpp"

#include <fmt/core.h>

#include <thread>

#include "battle/thread_pool.hpp"
#include "cli/interrupt.hpp"
#include "cli/report.hpp"
#include "server/server.hpp"

namespace sitrep {
namespace {

struct ServeOptions {
  server::Options server;
  std::optional<std::uint64_t> port;
  std::optional<std::uint64_t> threads;
};

Status serve(ServeOptions options) {
  constexpr std::chrono::milliseconds between_looks(100);
  if (const auto fault = malformed_setting(options.server.settings)) return report_usage(*fault);
  options.server.port = static_cast<int>(options.port.value_or(server::usual_port));
  options.server.threads = static_cast<int>(options.threads.value_or(available_threads()));
  catch_interrupts();
  const auto server =
      server::Server::start(options.server, [](const Diagnostics& diagnostics) { report(diagnostics); });
  if (!server) return Status::failed;

  fmt::print("http://{}/#token={}\n", server->authority(), server->token());
  std::fflush(stdout);
  fmt::print(stderr, "Open that address in a browser. Without its token, it lets others only watch. Ctrl-C stops.\n");
  if (!server->is_loopback()) {
    report({Severity::warning, {}, "whoever can reach this port can watch, and nothing is encrypted"});
  }
  while (!is_interrupted()) {
    std::this_thread::sleep_for(between_looks);
    server->reload_edited();
  }
  return Status::done;
}

}  // namespace

Subcommand serve_command() {
  const auto options = std::make_shared<ServeOptions>();
  server::Options& server = options->server;
  return {.name = "serve",
          .summary = "Watch battles in the browser, rewind them and ask why",
          .example = "sitrep serve river.yaml --state battles",
          .options =
              {
                  {"PATH", "", "A mission, a recording or a folder; by default this folder", &server.path},
                  {"--port", "N", fmt::format("By default {}; 0 takes any that is free", server::usual_port),
                   WholeNumberTarget{&options->port, 0, UINT16_MAX}},
                  {"--state", "DIR", "Keep the battles' recordings here", &server.state},
                  {"--seed", "N", "Fixes every chance; by default 1", WholeNumberTarget{&server.seed}},
                  {"--set", "PATH=VALUE", "Change the mission or its content; may be repeated", &server.settings},
                  threads_option(options->threads),
                  {"--listen", "ADDRESS", "By default 127.0.0.1; 0.0.0.0 lets other machines in", &server.address},
                  {"--allow-host", "NAME", "Answer to this host name too; may be repeated", &server.hosts},
              },
          .run = [options] { return serve(*options); }};
}

}  // namespace sitrep
