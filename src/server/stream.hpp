#pragma once

#include "server/battles/registry.hpp"
#include "server/http/gate.hpp"
#include "server/http/listener.hpp"

namespace sitrep::server {

/// One viewer's WebSocket: commands for its playhead come in, and frames, status and news go out. With a tick it starts
/// paused there.
std::unique_ptr<Channel> open_stream(BattleHandle battle, std::optional<Tick> tick, Registry& registry, Gate& gate,
                                     const Request& request);

}  // namespace sitrep::server
