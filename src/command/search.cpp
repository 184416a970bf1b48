#include "command/search.hpp"

#include <array>
#include <glm/common.hpp>

#include "mind/orders.hpp"

namespace sitrep {
namespace {

bool should_search(const Scene& scene, const Minds& minds, int index) {
  const bool sees_enemy = std::ranges::any_of(scene.squads[index].members, [&](const Member& member) {
    const int row = scene.row_of(member.actor);
    return row != none && minds.combat[row].target;
  });
  Choice<bool> choice("search", false, scene.log_for_squad(index));
  Score hold;
  hold.add("an enemy is in sight", sees_enemy ? 2 : 0);
  choice.consider(false, hold, [] { return "keep to the posts"; });
  Score search;
  search.add("the point is contested", 1);
  choice.consider(true, search, [] { return "search the point"; });
  return choice.best();
}

}  // namespace

void search_point(const Scene& scene, BattleState& state, int squad) {
  const int task = state.squads[squad].task;
  Minds& minds = state.actors.minds;
  if (task == none || !state.points[task].contested || !should_search(scene, minds, squad)) return;

  const CapturePointDef& point = scene.theatre.mission().capture_points[task];
  for (const Member& member : state.squads[squad].members) {
    const int row = scene.row_of(member.actor);
    if (row == none || member.is_waiting || minds.travel[row].stage != Stage::arrived) continue;
    const Order post = minds.travel[row].order;
    if (distance_squared(post.place, point.at) > square(point.radius)) continue;
    const Vec2 offset = point.radius * Random(scene.seed, member.actor.serial, scene.now, Purpose::search).in_disc();
    const Vec2 place = glm::clamp(point.at + offset, Vec2(0), scene.theatre.terrain().size());
    give_orders(minds, row, std::array{Order{.kind = OrderKind::advance, .place = place}, post});
  }
}

}  // namespace sitrep
