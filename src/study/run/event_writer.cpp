#include "study/run/event_writer.hpp"

#include <fmt/core.h>

#include "formats/text/escape.hpp"

namespace sitrep {
namespace {

std::string_view name_or_null(const std::vector<std::string>& names, int index) {
  return index == none ? std::string_view("null") : names[index];
}

std::string id_or_null(ActorId actor) { return actor ? std::to_string(actor.serial) : "null"; }

}  // namespace

EventWriter::EventWriter(const MissionDef& mission, Sink sink) : sink_(std::move(sink)) {
  for (const TeamDef& team : mission.teams) teams_.push_back(json_string(team.name));
  for (const UnitTypeDef& type : mission.library.classes) types_.push_back(json_string(type.name));
  for (const CapturePointDef& point : mission.capture_points) points_.push_back(json_string(point.name));
}

void EventWriter::observe(const Battle& battle) {
  constexpr auto types = names_of(EventType{});
  for (const Event& event : battle.events()) {
    sink_(fmt::format("{{\"t\":{},\"type\":\"{}\",{}}}\n", battle.theatre().seconds(event.tick),
                      types[static_cast<std::size_t>(event.type)], details_of(event)));
  }
}

std::string EventWriter::details_of(const Event& event) const {
  const std::string_view team = name_or_null(teams_, event.team);
  switch (event.type) {
    case EventType::spawn:
      return details_of_actor(event);
    case EventType::death:
      return fmt::format(R"({},"by":{},"by_team":{})", details_of_actor(event), id_or_null(event.by),
                         name_or_null(teams_, event.by_team));
    case EventType::capture:
    case EventType::neutralise:
      return fmt::format(R"("point":{},"team":{})", name_or_null(points_, event.point), team);
    case EventType::task:
      return fmt::format(R"("squad":{},"team":{},"target":{})", event.squad, team, name_or_null(points_, event.point));
    case EventType::reply:
      return fmt::format(R"("ok":false,"actor":{},"text":{})", id_or_null(event.actor), json_string(event.text));
    case EventType::end:
      break;
  }
  return fmt::format(R"("winner":{},"reason":{})", team, json_string(event.text));
}

std::string EventWriter::details_of_actor(const Event& event) const {
  std::string details = fmt::format(R"("actor":{},"team":{},"unit_type":{},"x":{:.2f},"y":{:.2f})", event.actor.serial,
                                    name_or_null(teams_, event.team), name_or_null(types_, event.unit_type),
                                    event.place.x, event.place.y);
  if (event.squad != none) details += fmt::format(R"(,"squad":{})", event.squad);
  if (event.script_id != 0) details += fmt::format(R"(,"script_id":{})", event.script_id);
  return details;
}

}  // namespace sitrep
