#include "battle/explain/situation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "battle/explain/phrases.hpp"
#include "battle/recording/tables.hpp"
#include "battle/words.hpp"
#include "formats/text/wording.hpp"
#include "mind/progress.hpp"
#include "mind/senses.hpp"

namespace sitrep {
namespace {

constexpr std::size_t most_enemies_listed = 32;

/// Nearest first.
std::vector<int> rows_known_to_side(const Hearing& hearing) {
  const Bodies& bodies = hearing.bodies();
  std::vector<int> rows;
  for (int row = 0; hearing.row != none && row < hearing.state.actors.count(); ++row) {
    if (is_known_to(bodies.side[hearing.row], bodies, row, hearing.state.tick)) rows.push_back(row);
  }
  std::ranges::stable_sort(rows, {},
                           [&](int row) { return distance_squared(bodies.place(row), bodies.place(hearing.row)); });
  return rows;
}

float metres_to(const Hearing& hearing, Vec2 place) {
  return glm::distance(hearing.bodies().place(hearing.row), place);
}

std::string state_of_point(const Hearing& hearing, const Squad& squad) {
  const Theatre& theatre = hearing.theatre();
  const PointState& point = hearing.state.points[squad.task];
  const PointIntel& intel = hearing.state.sides[theatre.side_of(squad.team)].intel[squad.task];
  const std::string holder =
      point.owner == none ? "neutral" : "held by " + theatre.mission().teams[theatre.team_of(point.owner)].name;
  return fmt::format("Point {} is {}{}. The side has sent {} there, and puts the enemies on or near it at {:.0f}.",
                     theatre.mission().capture_points[squad.task].name, holder,
                     point.contested ? ", and contested" : "", counted(intel.squads, "squad"),
                     std::ceil(intel.enemies));
}

std::optional<Tick> time_of_host_order(const RecordingFile& file, const Hearing& hearing, const Order& order) {
  Statement row = file.database().query(
      "SELECT tick FROM commands WHERE tick <= ? AND actor = ? AND type IN ('move', 'advance') AND x = ? AND y = ? "
      "ORDER BY tick DESC LIMIT 1",
      hearing.state.tick, hearing.bodies().id[hearing.row].serial, order.place.x, order.place.y);
  return row.next() ? std::optional(tick_in(row, 0)) : std::nullopt;
}

Sentence account_of_absence(const Hearing& hearing, const Squad& squad, int rank) {
  const std::vector<Arrival>& arrivals = hearing.state.teams[squad.team].arrivals;
  const auto arrival = std::ranges::find_if(
      arrivals, [&](const Arrival& one) { return one.squad == hearing.squad && one.rank == rank; });
  const bool is_due = arrival != arrivals.end() && arrival->due > hearing.state.tick;
  return {fmt::format("One {} is waiting to appear{}.", hearing.theatre().type(squad.members[rank].type).name,
                      is_due ? ", at " + clock_at(hearing.theatre(), arrival->due) : "")};
}

}  // namespace

std::vector<Sentence> account_of_task(const Hearing& hearing, RecordingFile& file,
                                      const std::optional<PastDecision>& assignment) {
  if (hearing.squad == none) return {};
  const Theatre& theatre = hearing.theatre();
  const Squad& squad = hearing.state.squads[hearing.squad];
  // A branch may have changed the commander since.
  const std::string commander =
      assignment ? fmt::format("The commander ({})",
                               file.mission_at(assignment->tick - 1)->theatre.commander_of(squad.team).name)
                 : "The commander";
  if (squad.task == none) return {{fmt::format("{} has given squad {} no task.", commander, name_of(theatre, squad))}};
  return {{fmt::format("{} sent squad {} to point {} {}.", commander, name_of(theatre, squad),
                       theatre.mission().capture_points[squad.task].name,
                       assignment ? "at " + clock_at(theatre, assignment->tick) : "before the recording began")}};
}

std::vector<Sentence> account_of_order(const Hearing& hearing, const RecordingFile& file) {
  const Minds& minds = hearing.state.actors.minds;
  const Order& order = minds.travel[hearing.row].order;
  const std::vector<UnitDef>& units = hearing.theatre().mission().units;
  std::vector<Sentence> sentences;
  const bool is_waiting = waits_to_regroup(hearing.state.squads, hearing.bodies(), hearing.row);
  bool has_order = hearing.squad != none && hearing.state.squads[hearing.squad].task != none && !is_waiting;
  if (is_waiting) sentences.push_back({"It is to wait where it appeared until the commander sends it on."});

  // The mission's units are the first actors.
  if (const std::size_t index = hearing.bodies().id[hearing.row].serial - 1; index < units.size()) {
    const UnitDef& unit = units[index];
    has_order = !unit.orders.empty();
    sentences.push_back({fmt::format(
        "The mission placed it with {}{}.", has_order ? counted(std::ssize(unit.orders), "order") : "no orders",
        unit.origin.file && unit.origin.line > 0 ? fmt::format(" ({}:{})", *unit.origin.file, unit.origin.line) : "")});
  }
  if (const std::optional<Tick> tick = time_of_host_order(file, hearing, order)) {
    has_order = true;
    sentences.push_back({fmt::format("The host game gave it an order at {}.", clock_at(hearing.theatre(), *tick))});
  }
  if (!has_order) return sentences;

  const std::ptrdiff_t later = std::ssize(minds.later_orders[hearing.row]);
  const bool advances = order.kind == OrderKind::advance;
  sentences.push_back(
      {fmt::format("Its order is to {} to ({:.0f}, {:.0f}), {:.0f} m away, {}{}.", advances ? "advance" : "move",
                   order.place.x, order.place.y, metres_to(hearing, order.place),
                   advances ? "stopping to fight on the way" : "stopping for nothing",
                   later > 0 ? fmt::format(", with {} to follow", counted(later, "order")) : "")});
  return sentences;
}

std::vector<KnownEnemy> known_enemies(const Hearing& hearing) {
  std::vector<KnownEnemy> enemies;
  for (const int row : rows_known_to_side(hearing)) {
    if (enemies.size() == most_enemies_listed) break;
    enemies.push_back({hearing.bodies().id[row].serial, hearing.bodies().place(row)});
  }
  return enemies;
}

std::vector<Sentence> account_of_knowledge(const Hearing& hearing) {
  std::vector<Sentence> sentences;
  if (hearing.row != none) {
    const Combat& combat = hearing.state.actors.minds.combat[hearing.row];
    if (hearing.state.tick < combat.grudge_until) {
      sentences.push_back(
          {fmt::format("It was hit by {}, and remembers that until {}.", name_of(hearing, combat.attacker),
                       clock_at(hearing.theatre(), combat.grudge_until)),
           combat.attacker.serial});
    }
    const std::vector<int> rows = rows_known_to_side(hearing);
    if (rows.empty()) {
      sentences.push_back({"Its side has lately seen or heard no enemy."});
    } else {
      const ActorId nearest = hearing.bodies().id[rows.front()];
      sentences.push_back(
          {fmt::format("Its side has lately seen or heard {} of the enemy. The nearest is {}, {:.0f} m away.",
                       with_commas(std::ssize(rows)), name_of(hearing, nearest),
                       metres_to(hearing, hearing.bodies().place(rows.front()))),
           nearest.serial});
    }
  }
  if (hearing.squad != none && hearing.state.squads[hearing.squad].task != none) {
    sentences.push_back({state_of_point(hearing, hearing.state.squads[hearing.squad])});
  }
  return sentences;
}

std::vector<Sentence> account_of_members(const Hearing& hearing) {
  constexpr auto doings = std::to_array<std::string_view>({"moving", "fighting", "reloading", "holding its ground"});
  static_assert(doings.size() == names_of(Doing{}).size());
  const Squad& squad = hearing.state.squads[hearing.squad];
  std::vector<Sentence> sentences;
  for (int rank = 0; rank < std::ssize(squad.members); ++rank) {
    const ActorId actor = squad.members[rank].actor;
    const int row = hearing.state.actors.row_of(actor);
    if (row == none) {
      sentences.push_back(account_of_absence(hearing, squad, rank));
      continue;
    }
    const std::string whereabouts =
        row == hearing.row || hearing.row == none
            ? "and leads"
            : fmt::format("{:.0f} m from the leader", metres_to(hearing, hearing.bodies().place(row)));
    const Doing doing = doing_of(hearing.state, row);
    const bool regroups = doing == Doing::hold && squad.members[rank].is_waiting;
    sentences.push_back(
        {fmt::format("{} is {}, {}.", name_of(hearing, actor),
                     regroups ? "waiting to regroup" : doings[static_cast<std::size_t>(doing)], whereabouts),
         actor.serial});
  }
  return sentences;
}

}  // namespace sitrep
