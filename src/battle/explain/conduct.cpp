#include "battle/explain/conduct.hpp"

#include <fmt/format.h>

#include <cmath>

#include "battle/explain/phrases.hpp"
#include "formats/text/wording.hpp"

namespace sitrep {
namespace {

std::string tenths(float value) { return rounded(std::round(value * 10) / 10); }

std::string_view template_for(const Remark& remark) {
  switch (remark.reason) {
    case Reason::searched:
      return remark.figure == 0 ? "Its search out to {limit} m found no new enemy."
                                : "Its search out to {limit} m had {enemies} to try, the nearest first.";
    case Reason::hidden:
      return "A wall hid {other}.";
    case Reason::unarmed:
      return "Its class has no weapon.";
    case Reason::holds_fire:
      return "The mission has it hold its fire.";
    case Reason::no_target:
      return "It has no enemy in sight.";
    case Reason::aiming:
      return "It picked {other} at {time}, and is taking aim until {until}.";
    case Reason::reloading:
      return "It is reloading until {until}.";
    case Reason::between_shots:
      return "It has turned on {other}, but its weapon cannot fire again until {until}.";
    case Reason::target_dead:
      return "Its target was {other}, and it is about to look for another.";
    case Reason::out_of_range:
      return "Its target, {other}, is {figure} m away, and its weapon reaches {limit} m.";
    case Reason::wall_in_the_way:
      return "A wall has come between it and its target, {other}.";
    case Reason::ally_in_the_way:
      return "An ally, {other}, is in its line of fire.";
    case Reason::fired:
      return "It fired at {other} at {time}, and can fire again from {until}.";
    case Reason::at_post:
      return "It is where it is meant to be, and holds its ground.";
    case Reason::regroups:
      return "It has come back, and waits for the fallen of its squad so as not to attack alone.";
    case Reason::no_way_nearer:
      return "It stopped {figure} m short of where it was sent, since no route goes nearer.";
    case Reason::crowded_out:
      return "It stopped {figure} m short of where it was sent, since a crowd fills the place.";
    case Reason::awaits_route:
      return "It is waiting for a route.";
    case Reason::lost_route:
      return "It cannot walk straight to any part of its route, and needs a new one.";
    case Reason::stalled:
      return "It is stuck, and steps aside to get free. Checks in a row that found it no farther on: {figure}.";
    case Reason::stands_to_fight:
      return "It chose to stand and fight {other}.";
    case Reason::sidesteps:
      return "It chose to step aside for a clear shot at {other}.";
    case Reason::closes_in:
      return "It chose to close in on {other}.";
    case Reason::on_route:
      if (remark.limit == 0) return "It has a route, but its class has a speed of 0.";
      return remark.figure < remark.limit
                 ? "It leads along its route at {figure} m/s, not its full {limit}, so that its squad can keep up."
                 : "It follows its route at its full speed, {figure} m/s.";
    case Reason::in_formation:
      return "It marches at {figure} m/s, to keep its place in the formation behind {other}.";
    case Reason::swerved:
      break;
  }
  return "Others are in its way: of the {limit} m/s that it wants, they leave it {figure}.";
}

Sentence sentence_for(const Hearing& hearing, Tick tick, const Remark& remark) {
  const auto count = static_cast<int>(std::min<float>(remark.figure, limits::actors));
  return {
      fmt::format(fmt::runtime(template_for(remark)), fmt::arg("time", clock_at(hearing.theatre(), tick)),
                  fmt::arg("until", clock_at(hearing.theatre(), remark.until)),
                  fmt::arg("other", name_of(hearing, remark.other)),
                  fmt::arg("figure", tenths(std::max(0.0F, remark.figure))), fmt::arg("limit", tenths(remark.limit)),
                  fmt::arg("enemies", count == 1 ? "1 enemy" : with_commas(count) + " enemies")),
      remark.other.serial};
}

/// The last remark on a topic is the one that stands.
std::optional<Reason> add_last_remark(const Hearing& hearing, Topic topic, Section& section) {
  const auto found = hearing.testimony.find(topic);
  if (found == hearing.testimony.end()) {
    section.sentences.push_back({"It has given this no thought within the recording."});
    return std::nullopt;
  }
  const auto& [tick, remarks] = found->second;
  const Reason reason = remarks.back().reason;
  section.reason = names_of(reason)[static_cast<std::size_t>(reason)];
  section.sentences.push_back(sentence_for(hearing, tick, remarks.back()));
  if (tick > hearing.state.tick) {
    section.sentences.push_back(
        {fmt::format("That is its first thought on this, at {}.", clock_at(hearing.theatre(), tick))});
  }
  return reason;
}

void add_hindrances(const Hearing& hearing, Section& section) {
  constexpr float slowest_walk = 0.3F;
  constexpr float unhindered_share = 0.7F;
  const auto found = hearing.testimony.find(Topic::avoiding);
  if (found == hearing.testimony.end()) return;
  const Remark& swerve = found->second.remarks.back();
  if (swerve.limit < slowest_walk) return;
  if (swerve.figure < unhindered_share * swerve.limit) {
    section.sentences.push_back(sentence_for(hearing, found->second.tick, swerve));
  }
  if (const float share = hearing.theatre().terrain().speed_at(hearing.bodies().place(hearing.row)); share < 1) {
    section.sentences.push_back({fmt::format("The ground here lets it keep {:.0f}% of its speed.", 100 * share)});
  }
}

}  // namespace

Section account_of_moving(const Hearing& hearing) {
  Section section{.topic = "moving"};
  const bool wants_to_move = hearing.state.actors.minds.pace[hearing.row] > 0;
  const std::optional<Reason> reason = add_last_remark(hearing, Topic::moving, section);
  const bool is_stuck = reason == Reason::stalled || reason == Reason::lost_route;
  section.heading = wants_to_move && !is_stuck ? "Why it is moving" : "Why it is not moving";
  add_hindrances(hearing, section);
  if (hearing.bodies().hosted[hearing.row] != 0)
    section.sentences.push_back({"That is only its wish: the host game moves its body."});
  return section;
}

Section account_of_firing(const Hearing& hearing) {
  Section section{.topic = "firing"};
  const std::optional<Reason> reason = add_last_remark(hearing, Topic::firing, section);
  section.heading = reason == Reason::fired ? "What it is firing at" : "Why it is not firing";
  const Tick loaded_at = hearing.state.actors.minds.combat[hearing.row].loaded_at();
  if (reason != Reason::reloading && hearing.state.tick < loaded_at) {
    section.sentences.push_back(
        sentence_for(hearing, hearing.state.tick, {.reason = Reason::reloading, .until = loaded_at}));
  }
  return section;
}

std::vector<Sentence> account_of_looking(const Hearing& hearing) {
  constexpr std::size_t most_told = 4;
  const auto look = hearing.testimony.find(Topic::looking);
  const auto choice = hearing.decisions.find("target");
  if (look == hearing.testimony.end() || choice == hearing.decisions.end() || look->second.tick != choice->second.tick)
    return {};

  const auto& [tick, remarks] = look->second;
  const std::string time = clock_at(hearing.theatre(), tick);
  std::vector<Sentence> sentences;
  for (const ScoredOption& enemy : choice->second.decision.options) {
    sentences.push_back({fmt::format("At {} it could see {}.", time, enemy.name), enemy.actor});
  }
  if (sentences.empty()) sentences.push_back({fmt::format("At {} it could see no enemy.", time)});
  const float sight = hearing.theatre().type(hearing.bodies().type[hearing.row]).sight;
  if (remarks.front().limit < sight) {
    sentences.push_back(
        {fmt::format("It can see {} m, but searched only as far as another could beat its target.", tenths(sight))});
  }
  for (const Remark& remark : std::span(remarks).first(std::min(most_told, remarks.size()))) {
    sentences.push_back(sentence_for(hearing, tick, remark));
  }
  return sentences;
}

}  // namespace sitrep
