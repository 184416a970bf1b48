#include "battle/state_checks.hpp"

#include <algorithm>

namespace sitrep {
namespace {

/// Metres, m/s, ticks and counts stay well below these, so no arithmetic on them overflows.
constexpr float largest_measure = 1e7F;
constexpr Tick latest_tick = 2'000'000'000;
constexpr std::int64_t largest_count = std::int64_t{1} << 60;

bool is_index(std::int64_t index, const auto& list) { return index >= 0 && index < std::ssize(list); }
bool is_index_or_none(std::int64_t index, const auto& list) { return index == none || is_index(index, list); }
bool is_modest(Vec2 vector) { return std::abs(vector.x) <= largest_measure && std::abs(vector.y) <= largest_measure; }
bool is_count(std::int64_t count) { return count >= 0 && count <= largest_count; }

class StateChecker {
 public:
  StateChecker(const BattleState& state, const Theatre& theatre)
      : state_(state), actors_(state.actors), bodies_(state.actors.bodies), theatre_(theatre) {}

  [[nodiscard]] bool has_sound_tables() const {
    const MissionDef& mission = theatre_.mission();
    bool same_length = true;
    const auto measure = [&](const FieldInfo& /*unused*/, const auto& column) {
      same_length = same_length && column.size() == bodies_.id.size();
    };
    for_each_field(bodies_, measure);
    for_each_field(actors_.minds, measure);
    return same_length && state_.tick >= 0 && state_.tick < latest_tick && state_.ending <= Ending::time &&
           is_index_or_none(state_.winner, state_.sides) && state_.teams.size() == mission.teams.size() &&
           std::ssize(state_.sides) == mission.side_count && state_.points.size() == mission.capture_points.size() &&
           state_.squad_review_at.size() == state_.squads.size();
  }

  [[nodiscard]] bool has_sound_actors() const {
    std::vector<bool> used(actors_.slots.size());
    const auto take = [&](std::uint32_t slot) {
      if (slot >= used.size() || used[slot]) return false;
      used[slot] = true;
      return true;
    };
    for (int row = 0; row < actors_.count(); ++row) {
      const ActorId id = bodies_.id[row];
      if (!take(id.slot) || actors_.row_of(id) != row || !is_sound_body(row) || !is_sound_mind(row)) return false;
    }
    const auto is_free = [&](std::uint32_t slot) { return take(slot) && actors_.slots[slot].serial == 0; };
    return std::ranges::all_of(actors_.free_slots, is_free) && std::ranges::count(used, false) == 0;
  }

  [[nodiscard]] bool is_sound(const Shot& shot) const {
    return theatre_.terrain().contains(flat(shot.position)) && is_modest(flat(shot.velocity)) &&
           is_modest({shot.position.z, shot.velocity.z}) && shot.seconds_left > 0 && shot.damage >= 0 &&
           is_index(shot.team, state_.teams);
  }

  [[nodiscard]] bool is_sound(const Squad& squad) const {
    const auto is_sound_member = [&](const Member& member) {
      return takes_part(member.type) && (!member.actor || actors_.row_of(member.actor) != none);
    };
    const auto is_past = [&](const FormerTask& task) { return task.left_at >= 0 && task.left_at <= state_.tick; };
    return is_index(squad.team, state_.teams) && !theatre_.mission().teams[squad.team].spawns.empty() &&
           squad.number > 0 && squad.berth >= 0 && squad.berth <= limits::actors &&
           is_index_or_none(squad.task, state_.points) && (!squad.leader || actors_.row_of(squad.leader) != none) &&
           std::ranges::all_of(squad.members, is_sound_member) && std::ranges::all_of(squad.former_tasks, is_past);
  }

  [[nodiscard]] bool is_sound(const TeamState& team) const {
    return is_count(team.kills) && is_count(team.deaths) && is_count(team.shots) && is_count(team.spawned) &&
           std::ranges::all_of(team.arrivals, [&](const Arrival& arrival) {
             return is_index(arrival.squad, state_.squads) &&
                    is_index(arrival.rank, state_.squads[arrival.squad].members);
           });
  }

  [[nodiscard]] bool is_sound(const SideState& side) const {
    return is_count(side.score) && side.intel.size() == state_.points.size() &&
           std::ranges::all_of(
               side.intel, [](const PointIntel& intel) { return intel.squads >= 0 && intel.squads <= limits::actors; });
  }

  [[nodiscard]] bool is_sound(const PointState& point) const {
    return is_index_or_none(point.claimant, state_.sides) && (point.owner == none || point.owner == point.claimant) &&
           point.progress >= 0 && point.progress <= 1;
  }

  [[nodiscard]] bool are_sound(const auto& list) const {
    return std::ranges::all_of(list, [&](const auto& item) { return is_sound(item); });
  }

 private:
  [[nodiscard]] bool takes_part(int type) const {
    return is_index(type, theatre_.mission().library.classes) &&
           theatre_.navigator().serves(theatre_.type(type).radius);
  }

  [[nodiscard]] bool is_sound_body(int row) const {
    const int squad = bodies_.squad[row];
    const Vec2 place = bodies_.place(row);
    return takes_part(bodies_.type[row]) && is_index(bodies_.team[row], state_.teams) &&
           bodies_.side[row] == theatre_.side_of(bodies_.team[row]) && theatre_.terrain().contains(place) &&
           theatre_.terrain().contains(place, bodies_.leeway[row]) && is_modest(bodies_.velocity(row)) &&
           is_modest({bodies_.z[row], 0}) && is_index_or_none(squad, state_.squads) &&
           (squad == none || is_index(bodies_.rank[row], state_.squads[squad].members));
  }

  [[nodiscard]] bool is_sound_mind(int row) const {
    const Minds& minds = actors_.minds;
    const Travel& travel = minds.travel[row];
    return is_modest({minds.heading_x[row], minds.heading_y[row]}) && minds.pace[row] >= 0 &&
           is_modest(travel.order.place) && is_modest(travel.rest) && travel.stage <= Stage::jammed &&
           (travel.stage != Stage::on_route || (travel.corner > 0 && is_index(travel.corner, travel.route))) &&
           std::ranges::all_of(travel.route, is_modest) &&
           std::ranges::all_of(minds.later_orders[row], is_modest, &Order::place);
  }

  const BattleState& state_;
  const Actors& actors_;
  const Bodies& bodies_;
  const Theatre& theatre_;
};

}  // namespace

std::optional<std::string_view> unsound_part(const BattleState& state, const Theatre& theatre) {
  const StateChecker checker(state, theatre);
  if (!checker.has_sound_tables()) return "tables";
  if (!checker.has_sound_actors()) return "actors";
  if (!checker.are_sound(state.shots)) return "shots";
  if (!checker.are_sound(state.squads)) return "squads";
  if (!checker.are_sound(state.teams) || !checker.are_sound(state.sides)) return "teams";
  if (!checker.are_sound(state.points)) return "capture points";
  return std::nullopt;
}

}  // namespace sitrep
