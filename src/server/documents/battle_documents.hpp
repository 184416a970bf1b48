#pragma once

#include "server/battles/open_battle.hpp"

// What clients are told of one battle, as JSON. docs/protocol.md shows each.
namespace sitrep::server {

std::string description_json(const OpenBattle& battle);
std::string timeline_json(Recording& recording, Tick from);
std::string deaths_json(Recording& recording, Tick from, Tick to, int most);
std::string routes_json(const Battle& battle);
std::string settings_json(const MissionDef& mission);

}  // namespace sitrep::server
