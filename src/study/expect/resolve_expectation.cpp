#include "study/expect/resolve_expectation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "battle/words.hpp"
#include "formats/mission/name_index.hpp"
#include "formats/text/numbers.hpp"

namespace sitrep {
namespace {

template <class Enum>
void resolve_word(std::string_view noun, Reference& word, Diagnostics& diagnostics) {
  constexpr auto words = names_of(Enum{});
  NameIndex(noun, std::vector(words.begin(), words.end()), diagnostics).resolve(word);
}

/// The spans of time that its facts look at.
std::vector<Bounds> times_named(const ExpectDef& def) {
  std::vector<Bounds> times;
  if (def.events && def.events->during) times.push_back(*def.events->during);
  if (!def.actors) return times;
  const ActorFactsDef& actors = *def.actors;
  if (actors.when) times.push_back({actors.when->seconds, actors.when->seconds, {}, actors.origin});
  if (actors.always) times.push_back(*actors.always);
  if (actors.sometime) times.push_back(*actors.sometime);
  return times;
}

class Resolver {
 public:
  Resolver(const MissionDef& mission, Diagnostics& diagnostics)
      : mission_(mission), diagnostics_(diagnostics), teams_("team", mission.teams, diagnostics) {}

  void resolve(ExpectDef& def) {
    const bool names_no_winner =
        def.winner.name == "none" && std::ranges::count(mission_.teams, "none", &TeamDef::name) == 0;
    if (!names_no_winner) teams_.resolve(def.winner);
    resolve_word<Ending>("reason", def.reason, diagnostics_);
    for (auto& team : def.teams) resolve(team);
    for (auto& team : def.wins) teams_.resolve(team.key);
    if (def.events) resolve(*def.events);
    if (def.actors) resolve(*def.actors);
    check_has_facts(def);
    check_times(def);
  }

 private:
  void resolve(Keyed<TeamFactsDef>& team) {
    teams_.resolve(team.key);
    bool has_fact = false;
    for_each_field(team.value, [&](const FieldInfo& /*field*/, const auto& bounds) { has_fact |= bounds.has_value(); });
    if (!has_fact) diagnostics_.error(team.key.origin, "nothing is said of this team; add a count, as in kills: 3");
  }

  void resolve(EventFactsDef& def) {
    resolve_word<EventType>("type of event", def.type, diagnostics_);
    teams_.resolve(def.team);
    teams_.resolve(def.by_team);
    NameIndex("capture point", mission_.capture_points, diagnostics_).resolve(def.point);
    check_script_id(def.script_id, def.origin);
    check_script_id(def.by_script_id, def.origin);

    using enum EventType;
    check_filter(def, "by_team", !def.by_team.name.empty(), {death});
    check_filter(def, "by_script_id", def.by_script_id.has_value(), {death});
    check_filter(def, "script_id", def.script_id.has_value(), {spawn, death});
    check_filter(def, "point", !def.point.name.empty(), {capture, neutralise, task});
  }

  void resolve(ActorFactsDef& def) {
    teams_.resolve(def.team);
    NameIndex("class", mission_.library.classes, diagnostics_).resolve(def.type);
    resolve_word<Doing>("activity", def.doing, diagnostics_);
    check_script_id(def.script_id, def.origin);
    if (def.within && !def.near) diagnostics_.error(def.origin, R"("within" needs a place; add near: [x, y])");
    if (std::ranges::count(std::array{def.when.has_value(), def.always.has_value(), def.sometime.has_value()}, true) >
        1) {
      diagnostics_.error(def.origin, R"(give only one of "when", "always" and "sometime")");
    }
  }

  void check_filter(const EventFactsDef& def, std::string_view key, bool is_given,
                    std::initializer_list<EventType> types) {
    if (!is_given || def.type.index == none || std::ranges::count(types, static_cast<EventType>(def.type.index)) > 0)
      return;
    diagnostics_.error(def.origin, fmt::format("a {} event has no \"{}\"; remove that filter", def.type.name, key));
  }

  void check_script_id(std::optional<int> id, const Origin& origin) {
    if (!id || std::ranges::count(mission_.units, *id, &UnitDef::script_id) > 0) return;
    diagnostics_.error(origin, fmt::format("no unit has the script_id {}; give it to one under \"units\"", *id));
  }

  void check_has_facts(const ExpectDef& def) {
    if (!def.winner.name.empty() || !def.reason.name.empty() || def.duration || !def.teams.empty() || def.events ||
        def.actors)
      return;
    if (def.wins.empty()) {
      diagnostics_.error(def.origin,
                         "this expects nothing; add winner, reason, duration, teams, events, actors or wins");
    } else if (def.holds_in) {
      diagnostics_.error(def.holds_in->origin, R"("wins" is over all the seeds already; remove "holds_in")");
    }
  }

  void check_times(const ExpectDef& def) {
    const std::optional<double> length = run_length(def, mission_);
    if (!length && !mission_.mode) {
      diagnostics_.error(def.origin, "with no mode this battle never ends; say how long to run it, as in for: 30s");
    }
    for (const Bounds& time : times_named(def)) {
      if (!length || time.least <= *length) continue;
      diagnostics_.error(time.origin,
                         fmt::format("this time comes after the run ends at {}; raise \"for\"", format_time(*length)));
    }
  }

  const MissionDef& mission_;
  Diagnostics& diagnostics_;
  NameIndex teams_;
};

}  // namespace

void resolve_expectation(ExpectDef& def, const MissionDef& mission, Diagnostics& diagnostics) {
  Resolver(mission, diagnostics).resolve(def);
}

std::optional<double> run_length(const ExpectDef& def, const MissionDef& mission) {
  if (def.for_) return def.for_->seconds;
  const std::vector<Bounds> times = times_named(def);
  if (mission.mode || times.empty()) return std::nullopt;
  const double last = std::ranges::max(times, {}, &Bounds::most).most;
  return std::isfinite(last) ? std::optional(std::max(last, 0.0)) : std::nullopt;
}

}  // namespace sitrep
