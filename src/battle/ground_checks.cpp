#include "battle/ground_checks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/text/wording.hpp"
#include "nav/passage.hpp"

namespace sitrep {
namespace {

/// How far a message looks for open ground to suggest, in metres.
constexpr float suggestion_reach = 64;

std::string to_text(Vec2 place) { return fmt::format("[{:.6g}, {:.6g}]", place.x, place.y); }

class GroundChecker {
 public:
  GroundChecker(const Theatre& theatre, Diagnostics& diagnostics)
      : theatre_(theatre), mission_(theatre.mission()), terrain_(theatre.terrain()), diagnostics_(diagnostics) {}

  void check() {
    std::vector<Force> forces;
    for (const TeamDef& team : mission_.teams) forces.push_back(check_spawns(team));
    for (int point = 0; point < std::ssize(mission_.capture_points) && !is_flooded(diagnostics_); ++point) {
      check_point(point, forces);
    }
    for (std::size_t unit = 0; unit < mission_.units.size() && !is_flooded(diagnostics_); ++unit) {
      check_unit(mission_.units[unit]);
    }
    const bool has_bots = std::ranges::any_of(forces, [](const Force& force) { return force.radius > 0; });
    if ((mission_.mode || has_bots) && mission_.capture_points.empty()) {
      diagnostics_.warning(mission_.mode ? mission_.mode->origin : mission_.origin,
                           "there are no capture points, so squads have nowhere to go; add "
                           "capture_points: { A: { at: [x, y] } }");
    }
  }

 private:
  /// A team's bots, judged by the widest of them.
  struct Force {
    const TeamDef* team = nullptr;
    float radius = 0;  ///< 0 if it has no bots.
    std::vector<Vec2> spawns;
  };

  Force check_spawns(const TeamDef& team) {
    Force force{.team = &team};
    const std::vector<float> weights = class_weights(mission_, team);
    for (int type = 0; type < std::ssize(weights) && team.bots.count > 0; ++type) {
      if (weights[type] > 0) force.radius = std::max(force.radius, theatre_.type(type).radius);
    }
    for (const SpawnDef& spawn : team.spawns) {
      const std::string what = fmt::format("this spawn of team {}", in_quotes(team.name));
      const float radius = force.radius > 0 ? force.radius : UnitTypeDef{}.radius;
      if (has_room(spawn.origin, what, spawn.at, radius, 2 * radius)) force.spawns.push_back(spawn.at);
    }
    return force;
  }

  void check_point(int index, std::span<const Force> forces) {
    const CapturePointDef& point = mission_.capture_points[index];
    const std::string what = fmt::format("capture point {}", in_quotes(point.name));
    const float radius = std::max(theatre_.widest_bot_radius(), UnitTypeDef{}.radius);
    if (!has_room(point.origin, what, point.at, radius, point.radius)) return;

    for (const Force& force : forces) {
      if (force.radius == 0 || force.spawns.empty()) continue;
      const Router& router = theatre_.navigator().router(force.radius);
      const Vec2 post = theatre_.centre_of(index);
      if (std::ranges::any_of(force.spawns, [&](Vec2 spawn) { return router.connects(spawn, post); })) continue;
      diagnostics_.error(point.origin,
                         fmt::format("{} cannot be reached from any spawn of team {}; move it, or open a way at least "
                                     "{:g} m wide",
                                     what, in_quotes(force.team->name), 2 * force.radius));
    }
  }

  void check_unit(const UnitDef& unit) {
    const float radius = theatre_.type(unit.type.index).radius;
    if (!terrain_.fits(unit.at, radius) &&
        !has_room(unit.origin, "this " + unit.type.name, unit.at, radius, 2 * radius)) {
      return;
    }
    for (const OrderDef& order : unit.orders) {
      if (!terrain_.contains(order.move)) {
        report_off_map(order.origin, "this order's goal", order.move);
      } else if (!theatre_.navigator().router(radius).connects(unit.at, order.move) && ++cut_off_ <= most_warnings) {
        diagnostics_.warning(order.origin, fmt::format("the {} at {} cannot reach {}, and will stop as near as it can",
                                                       unit.type.name, to_text(unit.at), to_text(order.move)));
      }
    }
  }

  /// Reports a place that is off the map, or has no room for a body within `reach`.
  bool has_room(const Origin& origin, std::string_view what, Vec2 place, float radius, float reach) {
    if (!terrain_.contains(place)) {
      report_off_map(origin, what, place);
      return false;
    }
    if (nearest_room(terrain_, place, radius, reach)) return true;
    const std::optional<Vec2> room = nearest_room(terrain_, place, radius, suggestion_reach);
    diagnostics_.error(
        origin, fmt::format("{} at {} is in a wall, or on ground that cannot be walked on; {}", what, to_text(place),
                            room ? "the nearest open ground is at " + to_text(*room) : "move it"));
    return false;
  }

  void report_off_map(const Origin& origin, std::string_view what, Vec2 place) {
    diagnostics_.error(origin, fmt::format("{} at {} is off the map; keep it between [0, 0] and {}", what,
                                           to_text(place), to_text(terrain_.size())));
  }

  static constexpr int most_warnings = 20;

  const Theatre& theatre_;
  const MissionDef& mission_;
  const Terrain& terrain_;
  Diagnostics& diagnostics_;
  int cut_off_ = 0;
};

}  // namespace

void check_ground(const Theatre& theatre, Diagnostics& diagnostics) { GroundChecker(theatre, diagnostics).check(); }

}  // namespace sitrep
