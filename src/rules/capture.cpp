#include "rules/capture.hpp"

#include <array>

namespace sitrep {
namespace {

/// Rounding must not add a tick to a capture, so progress within this share of a step of its end is there.
constexpr float slack = 0.25F;
constexpr float most_slack = 1e-4F;

float slack_of(float step) { return std::min(most_slack, slack * step); }

void fill(PointState& point, float step) {
  point.progress += step;
  if (point.progress < 1 - slack_of(step)) return;
  point.progress = 1;
  point.owner = point.claimant;
}

void drain(PointState& point, float step) {
  point.progress -= step;
  if (point.progress <= slack_of(step)) point = {};
}

/// The team of a side that has the most soldiers on a point.
int leading_team(const Bodies& bodies, const PlaceGrid& by_side, int side, const CapturePointDef& point, Nearby& on) {
  on.clear();
  gather_within(by_side, side, point.at, point.radius, on);
  std::array<int, limits::teams> counts{};
  for (const int row : on.items()) ++counts.at(bodies.team[row]);
  return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
}

}  // namespace

void press_claim(PointState& point, int side, float step) {
  if (point.claimant == none) point.claimant = side;
  if (point.claimant == side) {
    fill(point, step);
  } else {
    drain(point, step);
  }
}

void drift_back(PointState& point, float step) {
  if (point.owner == none) {
    drain(point, step);
  } else {
    fill(point, step);
  }
}

void contest_points(BattleState& state, const Theatre& theatre, const PlaceGrid& by_side, Nearby& scratch,
                    Events& events) {
  const MissionDef& mission = theatre.mission();
  const Duration capture_time = mission.mode ? mission.mode->capture_time : ModeDef{}.capture_time;
  const float step = theatre.tick_seconds() / static_cast<float>(capture_time.seconds);

  for (int index = 0; index < std::ssize(state.points); ++index) {
    const CapturePointDef& def = mission.capture_points[index];
    int sides_present = 0;
    int side_present = none;
    int soldiers = 0;
    for (int side = 0; side < mission.side_count; ++side) {
      const int count = count_within(by_side, side, def.at, def.radius);
      if (count == 0) continue;
      ++sides_present;
      side_present = side;
      soldiers = count;
    }

    PointState& point = state.points[index];
    const int former_owner = point.owner;
    if (sides_present == 0) drift_back(point, step);
    if (sides_present == 1) press_claim(point, side_present, step * static_cast<float>(soldiers));
    point.contested = sides_present > 1;
    if (point.owner == former_owner) continue;
    events.push_back({.type = point.owner == none ? EventType::neutralise : EventType::capture,
                      .team = leading_team(state.actors.bodies, by_side, side_present, def, scratch),
                      .point = index});
  }
}

}  // namespace sitrep
