#include "battle/explain/explain.hpp"

#include <fmt/core.h>

#include "battle/explain/conduct.hpp"
#include "battle/explain/phrases.hpp"
#include "battle/explain/ranking.hpp"
#include "battle/explain/situation.hpp"
#include "battle/explain/whereabouts.hpp"
#include "battle/words.hpp"

namespace sitrep {
namespace {

std::vector<Sentence> joined(std::vector<Sentence> first, const std::vector<Sentence>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

ActorFacts facts_of_actor(const Hearing& hearing) {
  const Bodies& bodies = hearing.bodies();
  const int row = hearing.row;
  const UnitTypeDef& type = hearing.theatre().type(bodies.type[row]);
  const WeaponDef* weapon = hearing.theatre().weapon_of(bodies.type[row]);
  const ActorId target = hearing.state.actors.minds.combat[row].target;
  return {.id = bodies.id[row].serial,
          .team = hearing.theatre().mission().teams[bodies.team[row]].name,
          .type = type.name,
          .doing = std::string(names_of(Doing{})[static_cast<std::size_t>(doing_of(hearing.state, row))]),
          .place = bodies.place(row),
          .health = bodies.health[row],
          .full_health = type.health,
          .sight = type.sight,
          .range = weapon == nullptr ? 0 : weapon->range,
          .target = hearing.state.actors.row_of(target) == none ? 0 : target.serial};
}

SquadFacts facts_of_squad(const Hearing& hearing) {
  const MissionDef& mission = hearing.theatre().mission();
  const Squad& squad = hearing.state.squads[hearing.squad];
  SquadFacts facts{.team = mission.teams[squad.team].name, .number = squad.number, .leader = squad.leader.serial};
  for (const Member& member : squad.members) {
    if (member.actor) facts.members.push_back(member.actor.serial);
  }
  if (squad.task != none) facts.task = mission.capture_points[squad.task].name;
  return facts;
}

void add_way(const Hearing& hearing, Explanation& explanation) {
  const Travel& travel = hearing.state.actors.minds.travel[hearing.row];
  explanation.goal = travel.order.place;
  if (travel.stage != Stage::on_route) return;
  explanation.route = {hearing.bodies().place(hearing.row)};
  explanation.route.insert(explanation.route.end(), travel.route.begin() + travel.corner, travel.route.end());
}

void add_decision(const Hearing& hearing, const PastDecision& past, std::string_view what, std::string_view deed,
                  Explanation& explanation) {
  if (past.decision.options.empty()) return;
  explanation.decisions.push_back(
      {.what = std::string(what),
       .seconds = hearing.theatre().seconds(past.tick),
       .heading = fmt::format("At {} {}{}", clock_at(hearing.theatre(), past.tick), deed,
                              past.tick > hearing.state.tick ? ", just after this moment" : ""),
       .chosen = past.decision.chosen,
       .options = rank_options(past.decision)});
}

void add_decisions(const Hearing& hearing, const std::optional<PastDecision>& assignment, Explanation& explanation) {
  for (const auto& [what, past] : hearing.decisions) {
    if (is_actors_own(what) && explanation.actor)
      add_decision(hearing, past, what, fmt::format("it chose its {}", what), explanation);
  }
  const std::string_view sending = "the commander gave the squad its present task";
  const auto review = hearing.decisions.find("task");
  const Tick reviewed_at = review == hearing.decisions.end() ? none : review->second.tick;
  const bool review_assigned = assignment && assignment->tick == reviewed_at;
  if (reviewed_at != none) {
    add_decision(hearing, review->second, "task", review_assigned ? sending : "the commander reviewed the squad's task",
                 explanation);
  }
  // The commander's other questions do not come up at every review.
  for (const auto& [what, past] : hearing.decisions) {
    if (is_actors_own(what) || what == "task" || past.tick != reviewed_at) continue;
    add_decision(hearing, past, what, fmt::format("the commander weighed whether to {}", what), explanation);
  }
  if (assignment && !review_assigned) add_decision(hearing, *assignment, "assignment", sending, explanation);
}

void describe_actor(const Hearing& hearing, const RecordingFile& file, const std::vector<Sentence>& task,
                    Explanation& explanation) {
  const ActorFacts& actor = explanation.actor.emplace(facts_of_actor(hearing));
  explanation.title = fmt::format("{} {} of {}", actor.type, actor.id, actor.team);
  explanation.summary = fmt::format("It is at ({:.0f}, {:.0f}), with {} of its {} health.", actor.place.x,
                                    actor.place.y, rounded(actor.health), rounded(actor.full_health));
  if (hearing.squad != none) {
    const Squad& squad = hearing.state.squads[hearing.squad];
    const std::string name = name_of(hearing.theatre(), squad);
    explanation.summary += squad.leader.serial == actor.id
                               ? fmt::format(" It leads squad {}.", name)
                               : fmt::format(" It is in squad {}, led by {}.", name, name_of(hearing, squad.leader));
  }
  explanation.sections = {
      account_of_moving(hearing),
      account_of_firing(hearing),
      {.topic = "told", .heading = "What it was told", .sentences = joined(task, account_of_order(hearing, file))},
      {.topic = "knew",
       .heading = "What it knew",
       .sentences = joined(account_of_looking(hearing), account_of_knowledge(hearing))}};
}

void describe_squad(const Hearing& hearing, const std::vector<Sentence>& task, Explanation& explanation) {
  const Squad& squad = hearing.state.squads[hearing.squad];
  explanation.title = "squad " + name_of(hearing.theatre(), squad);
  explanation.summary =
      fmt::format("It has {} of its {} in the field", explanation.squad->members.size(), squad.members.size());
  if (hearing.row == none) {
    explanation.summary += ", so the commander gives it no thought.";
  } else {
    const Vec2 place = hearing.bodies().place(hearing.row);
    explanation.summary +=
        fmt::format(", led by {} at ({:.0f}, {:.0f}).", name_of(hearing, squad.leader), place.x, place.y);
    explanation.sections = {account_of_moving(hearing), account_of_firing(hearing)};
    for (Section& section : explanation.sections)
      section.heading.replace(section.heading.find(" it "), 4, " its leader ");
  }
  explanation.sections.push_back({.topic = "told", .heading = "What it was told", .sentences = task});
  explanation.sections.push_back(
      {.topic = "knew", .heading = "What it knew", .sentences = account_of_knowledge(hearing)});
  explanation.sections.push_back(
      {.topic = "members", .heading = "Its members", .sentences = account_of_members(hearing)});
}

Result<Explanation> explain_witness(RecordingFile& file, const Witness& witness, Tick tick, Host host) {
  const Hearing hearing = hear(file, witness, tick, host);
  if ((witness.actor != 0 ? hearing.row : hearing.squad) == none) {
    if (hearing.verdict.is_verified) throw_damaged("its events and tracks do not fit its saves");
    return failure(file.origin(), hearing.verdict.text + ", and has no such actor at this moment");
  }
  Explanation explanation{.tick = tick,
                          .seconds = hearing.theatre().seconds(tick),
                          .enemies = known_enemies(hearing),
                          .is_verified = hearing.verdict.is_verified,
                          .verification = hearing.verdict.text};
  std::optional<PastDecision> assignment;
  if (hearing.squad != none) {
    explanation.squad = facts_of_squad(hearing);
    assignment = read_last_decision(file.database(), hearing.state.squads[hearing.squad], tick, file.texts());
    if (assignment && assignment->decision.chosen != explanation.squad->task) assignment.reset();
  }
  if (witness.actor != 0) {
    describe_actor(hearing, file, account_of_task(hearing, file, assignment), explanation);
  } else {
    describe_squad(hearing, account_of_task(hearing, file, assignment), explanation);
  }
  std::erase_if(explanation.sections, [](const Section& section) { return section.sentences.empty(); });
  if (hearing.row != none) add_way(hearing, explanation);
  add_decisions(hearing, assignment, explanation);
  return explanation;
}

}  // namespace

Result<Explanation> explain(Recording& recording, const Subject& subject, Tick tick, Host host) {
  RecordingFile& file = recording.file();
  return file.attempt([&] {
    return file.check_covers(tick)
        .and_then([&] { return find_witness(recording, subject, tick); })
        .and_then([&](const Witness& witness) { return explain_witness(file, witness, tick, host); });
  });
}

}  // namespace sitrep
