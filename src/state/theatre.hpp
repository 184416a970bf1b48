#pragma once

#include <span>
#include <vector>

#include "defs/mission.hpp"
#include "nav/grid_navigator.hpp"
#include "state/ids.hpp"

namespace sitrep {

/// All that stays the same through a battle: the mission, its ground, and what is worked out from them once. Any number
/// of battles, on any threads, may share one.
class Theatre {
 public:
  /// The mission's references must be resolved.
  Theatre(MissionDef mission, GroundMap ground);
  Theatre(const Theatre&) = delete;
  Theatre& operator=(const Theatre&) = delete;

  [[nodiscard]] const MissionDef& mission() const { return mission_; }
  [[nodiscard]] const Terrain& terrain() const { return terrain_; }
  [[nodiscard]] const GridNavigator& navigator() const { return navigator_; }

  [[nodiscard]] const UnitTypeDef& type(int index) const { return mission_.library.classes[index]; }
  /// Null if the type is unarmed.
  [[nodiscard]] const WeaponDef* weapon_of(int type_index) const {
    const int weapon = type(type_index).weapon.index;
    return weapon == none ? nullptr : &mission_.library.weapons[weapon];
  }
  [[nodiscard]] int side_of(int team) const { return mission_.teams[team].side_index; }
  [[nodiscard]] const CommanderDef& commander_of(int team) const {
    return mission_.library.commanders[mission_.teams[team].bots.commander.index];
  }
  /// The team whose name stands for a side: its first.
  [[nodiscard]] int team_of(int side) const;

  /// The largest radius and speed of the types that take part.
  [[nodiscard]] float widest_radius() const { return widest_radius_; }
  [[nodiscard]] float widest_bot_radius() const { return widest_bot_radius_; }
  [[nodiscard]] float fastest_speed() const { return fastest_speed_; }

  /// Half the width of a gap that a crowd can flow through, in metres. The navigator serves this radius too.
  static constexpr float column_radius = 1;

  /// Places to stand on a capture point, from its centre outwards. No one layout is as good from the east as from the
  /// west, so there are four, which mirror each other and share their first post.
  static constexpr int layouts = 4;
  [[nodiscard]] std::span<const Vec2> posts(int point, int layout) const { return posts_[point * layouts + layout]; }
  /// The place nearest a capture point's centre that bots can get to.
  [[nodiscard]] Vec2 centre_of(int point) const { return posts(point, 0).front(); }

  [[nodiscard]] float tick_seconds() const { return tick_seconds_; }
  /// The nearest whole number of ticks.
  [[nodiscard]] Tick ticks(double seconds) const {
    return static_cast<Tick>((2 * seconds * mission_.tick_rate + 1) / 2);
  }
  [[nodiscard]] double seconds(Tick tick) const { return static_cast<double>(tick) / mission_.tick_rate; }

 private:
  MissionDef mission_;
  Terrain terrain_;
  GridNavigator navigator_;
  float widest_radius_ = 0;
  float widest_bot_radius_ = 0;
  float fastest_speed_ = 0;
  float tick_seconds_;
  std::vector<std::vector<Vec2>> posts_;
};

/// How often each class appears among a team's bots, by the index of the class.
std::vector<float> class_weights(const MissionDef& mission, const TeamDef& team);

}  // namespace sitrep
