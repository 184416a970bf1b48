#include "battle/explain/whereabouts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "battle/explain/phrases.hpp"
#include "formats/text/wording.hpp"

namespace sitrep {
namespace {

struct Life {
  Witness witness;
  int type = none;
  std::optional<Tick> born;  ///< Nothing if that was before the recording began.
  std::optional<Event> death;
};

std::optional<Life> life_of(RecordingFile& file, const Snapshot& opening, std::uint32_t id) {
  std::optional<Life> life;
  if (const auto actor = std::ranges::find(opening.actors, id, &ActorView::id); actor != opening.actors.end()) {
    life = {{id, actor->team, actor->squad == none ? none : opening.squads[actor->squad].number}, actor->type};
  }
  for (const Event& event : file.events_where("actor = ? AND type IN ('spawn', 'death') LIMIT 2", id)) {
    if (!life) life = {{id, event.team, event.squad}, event.unit_type};
    if (event.type == EventType::spawn) life->born = event.tick;
    if (event.type == EventType::death) life->death = event;
  }
  return life;
}

std::string title_of(const MissionDef& mission, const Life& life) {
  return printable(fmt::format("{} {} of {}", mission.library.classes[life.type].name, life.witness.actor,
                               mission.teams[life.witness.team].name));
}

std::string story_of(Recording& recording, const Snapshot& opening, const Life& life) {
  const Theatre& theatre = recording.mission()->theatre;
  std::string story =
      life.born ? "it appeared at " + clock_at(theatre, *life.born) : "it was there when the recording began";
  if (!life.death) return story + " and lived to the end";
  story += " and was killed at " + clock_at(theatre, life.death->tick);
  if (!life.death->by) return story;
  const std::optional<Life> killer = life_of(recording.file(), opening, life.death->by.serial);
  return story + " by " +
         (killer ? title_of(theatre.mission(), *killer) : fmt::format("actor {}", life.death->by.serial));
}

Result<Witness> find(Recording& recording, const Snapshot& opening, const ActorSubject& actor, Tick tick) {
  const Theatre& theatre = recording.mission()->theatre;
  const std::optional<Life> life = life_of(recording.file(), opening, actor.id);
  if (!life) {
    const Result<Snapshot> then = recording.snapshot_at(tick);
    const bool has_any = then && !then->actors.empty();
    return failure(recording.file().origin(),
                   fmt::format("there is no actor {} in this recording; at {} {}", actor.id, clock_at(theatre, tick),
                               has_any ? fmt::format("the living have ids between {} and {}", then->actors.front().id,
                                                     then->actors.back().id)
                                       : "nobody is alive"));
  }
  const bool is_unborn = life->born > tick;
  const bool is_dead = life->death && life->death->tick <= tick;
  if (!is_unborn && !is_dead) return life->witness;
  return failure(recording.file().origin(), fmt::format("{} {} at {}: {}", title_of(theatre.mission(), *life),
                                                        is_unborn ? "is not there yet" : "is dead",
                                                        clock_at(theatre, tick), story_of(recording, opening, *life)));
}

Result<Witness> find(Recording& recording, const Snapshot& opening, const SquadSubject& squad, Tick /*tick*/) {
  std::vector<std::string_view> names;
  for (const TeamDef& team : recording.mission()->theatre.mission().teams) names.emplace_back(team.name);
  const auto team = static_cast<int>(std::ranges::find(names, squad.team) - names.begin());
  if (team == std::ssize(names)) {
    return failure(recording.file().origin(),
                   fmt::format("there is no team {}; {}", in_quotes(squad.team), suggestion(squad.team, names)));
  }
  const std::ptrdiff_t count = std::ranges::count(opening.squads, team, &SquadView::team);
  if (squad.number >= 1 && squad.number <= count) return Witness{.team = team, .squad_number = squad.number};
  return failure(recording.file().origin(),
                 fmt::format("team {} has no squad {}; it has {}{}", in_quotes(squad.team), squad.number,
                             counted(count, "squad"), count > 0 ? ", numbered from 1" : ""));
}

}  // namespace

Result<Witness> find_witness(Recording& recording, const Subject& subject, Tick tick) {
  return recording.snapshot_at(0).and_then([&](const Snapshot& opening) {
    return std::visit([&](const auto& which) { return find(recording, opening, which, tick); }, subject);
  });
}

}  // namespace sitrep
