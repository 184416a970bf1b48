#include "mind/senses.hpp"

#include "mind/aim.hpp"
#include "mind/targeting.hpp"

namespace sitrep {
namespace {

/// How long a side keeps track of an enemy that nobody sees or hears, in seconds.
constexpr double tracking_time = 6;
constexpr double grudge_time = 8;

void drop_item(Nearby& found, int first, int item) {
  const auto index = static_cast<int>(std::ranges::find(found.items().subspan(first), item) - found.items().begin());
  if (index == found.count) return;
  const int last = --found.count;
  found.east[index] = found.east[last];
  found.north[index] = found.north[last];
  found.item[index] = found.item[last];
}

}  // namespace

void Lookout::look_round(const Scene& scene, Minds& minds, std::span<const std::int32_t> rows,
                         std::vector<Notice>& notices) {
  if (rows.empty()) return;
  lists_.clear();
  for (const int row : rows) lists_.push_back({.row = row});
  check_known_enemies(scene, minds);
  gather_candidates(scene);
  find_nearest_in_sight(scene);
  for (const Shortlist& list : lists_) {
    minds.look_at[list.row] = scene.next_beat(thinking_period, scene.bodies.id[list.row].serial);
    const int target = pick_target(scene, minds, list);
    if (target != none) notice(scene, target, scene.bodies.side[list.row], notices);
  }
}

/// An actor keeps an eye on whoever shot it even beyond its range of sight.
void Lookout::check_known_enemies(const Scene& scene, const Minds& minds) {
  checked_.clear();
  lines_.clear();
  for (Shortlist& list : lists_) {
    const Combat& combat = minds.combat[list.row];
    if (scene.now < combat.grudge_until) list.attacker = scene.row_of(combat.attacker);
    list.present = scene.row_of(combat.target);
    if (list.present != none && list.present != list.attacker &&
        distance_squared(scene.bodies.place(list.row), scene.bodies.place(list.present)) >
            square(scene.type_of(list.row).sight)) {
      list.present = none;
    }
    list.is_masked = combat.masked != 0;
    if (list.attacker == list.present) list.attacker = none;
    for (int* enemy : {&list.present, &list.attacker}) {
      if (*enemy == none) continue;
      checked_.push_back(enemy);
      lines_.push_back({eye_of(scene, list.row), middle_of(scene, *enemy)});
    }
  }
  ask(scene);
  for (std::size_t i = 0; i < checked_.size(); ++i) {
    if (!sightings_[i].clear) *checked_[i] = none;
  }
}

void Lookout::gather_candidates(const Scene& scene) {
  searches_.clear();
  candidates_.clear();
  const int sides = scene.theatre.mission().side_count;
  for (Shortlist& list : lists_) {
    const float radius = search_radius(scene, list);
    if (radius <= 0) continue;
    const int first = candidates_.count;
    for (int side = 0; side < sides; ++side) {
      if (side == scene.bodies.side[list.row]) continue;
      gather_within(scene.by_side, side, scene.bodies.place(list.row), radius, candidates_);
    }
    if (list.is_masked) drop_item(candidates_, first, list.present);
    scene.remark(list.row, Reason::searched, {}, static_cast<float>(candidates_.count - first), radius);
    if (candidates_.count == first) continue;
    searches_.push_back({.list = &list, .candidates = {first, candidates_.count}});
    candidates_.count += most_lanes;  // Room for `drop_hidden` to overrun.
  }
}

/// Nearest first, and without a limit: a wall that hides one candidate usually rules out many.
void Lookout::find_nearest_in_sight(const Scene& scene) {
  while (!searches_.empty()) {
    lines_.clear();
    for (Search& search : searches_) {
      search.asked = nearest_of(candidates_, search.candidates);
      lines_.push_back({eye_of(scene, search.list->row), middle_of(scene, candidates_.item[search.asked])});
    }
    ask(scene);
    std::size_t unfinished = 0;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      Search search = searches_[i];
      if (sightings_[i].clear) {
        search.list->nearest = candidates_.item[search.asked];
        continue;
      }
      scene.remark(search.list->row, Reason::hidden, scene.bodies.id[candidates_.item[search.asked]]);
      search.candidates =
          drop_hidden(candidates_, search.candidates, search.asked, flat(lines_[i].from), sightings_[i].wall);
      if (!search.candidates.empty()) searches_[unfinished++] = search;
    }
    searches_.resize(unfinished);
  }
}

void Lookout::ask(const Scene& scene) {
  if (lines_.empty()) return;
  if (sightings_.size() < lines_.size()) sightings_.resize(lines_.size());
  scene.navigator.look(lines_, std::span(sightings_).first(lines_.size()));
}

void notice(const Scene& scene, int row, int side, std::vector<Notice>& notices) {
  if (!is_known_to(side, scene.bodies, row, scene.after(tracking_time / 2))) notices.push_back({row, side});
}

void share_notices(Bodies& bodies, std::span<const Notice> notices, const Scene& scene) {
  for (const auto [row, side] : notices) {
    if (scene.now >= bodies.known_until[row]) bodies.known_to[row] = 0;
    bodies.known_to[row] |= 1U << side;
    bodies.known_until[row] = scene.after(tracking_time);
  }
}

void feel_hits(Minds& minds, std::span<const Hit> hits, const Scene& scene) {
  for (const Hit& hit : hits) {
    const int attacker = scene.row_of(hit.attacker);
    if (attacker == none || scene.bodies.side[attacker] == scene.bodies.side[hit.victim]) continue;
    Combat& combat = minds.combat[hit.victim];
    combat.attacker = hit.attacker;
    combat.grudge_until = scene.after(grudge_time);
    if (!combat.target) minds.look_at[hit.victim] = scene.now;
  }
}

}  // namespace sitrep
