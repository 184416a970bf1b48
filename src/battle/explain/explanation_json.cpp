#include <fmt/core.h>

#include <cmath>

#include "battle/explain/explanation.hpp"
#include "battle/explain/phrases.hpp"
#include "formats/text/escape.hpp"

namespace sitrep {
namespace {

constexpr int explanation_format = 1;

std::string number(float value) { return std::isfinite(value) ? fmt::format("{}", value == 0 ? 0 : value) : "null"; }
std::string id_or_null(std::uint32_t id) { return id == 0 ? "null" : std::to_string(id); }
std::string text_or_null(const std::string& text) { return text.empty() ? "null" : json_string(text); }

std::string json_of(std::uint32_t id) { return std::to_string(id); }
std::string json_of(Vec2 place) { return fmt::format("[{},{}]", number(place.x), number(place.y)); }
std::string json_of(const NamedTerm& term) { return json_string(term.name) + ":" + number(term.value); }

std::string json_of(const Sentence& sentence) {
  return fmt::format(R"({{"text":{},"actor":{}}})", json_string(sentence.text), id_or_null(sentence.actor));
}

std::string json_of(const KnownEnemy& enemy) {
  return fmt::format(R"({{"id":{},"x":{},"y":{}}})", enemy.id, number(enemy.place.x), number(enemy.place.y));
}

std::string json_of(const Section& section);
std::string json_of(const ExplainedOption& option);
std::string json_of(const ExplainedDecision& decision);

/// With commas between them.
template <class Item>
std::string each(const std::vector<Item>& items) {
  std::string json;
  for (const Item& item : items) json.append(json.empty() ? "" : ",").append(json_of(item));
  return json;
}

std::string json_of(const Section& section) {
  return fmt::format(R"({{"topic":{},"heading":{},"reason":{},"sentences":[{}]}})", json_string(section.topic),
                     json_string(section.heading), text_or_null(section.reason), each(section.sentences));
}

std::string json_of(const ExplainedOption& option) {
  return fmt::format(R"({{"name":{},"score":{},"terms":{{{}}},"actor":{},"verdict":{}}})", json_string(option.name),
                     number(option.score), each(option.terms), id_or_null(option.actor), json_string(option.verdict));
}

std::string json_of(const ExplainedDecision& decision) {
  return fmt::format(R"({{"what":{},"t":{},"heading":{},"chosen":{},"options":[{}]}})", json_string(decision.what),
                     decision.seconds, json_string(decision.heading), json_string(decision.chosen),
                     each(decision.options));
}

std::string json_of(const ActorFacts& actor) {
  return fmt::format(R"({{"id":{},"team":{},"type":{},"doing":{},"x":{},"y":{},"health":{},"full_health":{},)"
                     R"("sight":{},"range":{},"target":{}}})",
                     actor.id, json_string(actor.team), json_string(actor.type), json_string(actor.doing),
                     number(actor.place.x), number(actor.place.y), number(actor.health), number(actor.full_health),
                     number(actor.sight), number(actor.range), id_or_null(actor.target));
}

std::string json_of(const SquadFacts& squad) {
  return fmt::format(R"({{"team":{},"number":{},"leader":{},"members":[{}],"task":{}}})", json_string(squad.team),
                     squad.number, id_or_null(squad.leader), each(squad.members), text_or_null(squad.task));
}

template <class Item>
std::string or_null(const std::optional<Item>& item) {
  return item ? json_of(*item) : "null";
}

}  // namespace

std::string to_json(const Explanation& explanation) {
  return fmt::format(R"({{"format":{},"tick":{},"t":{},"title":{},"summary":{},"actor":{},"squad":{},"route":[{}],)"
                     R"("goal":{},"enemies":[{}],"sections":[{}],"decisions":[{}],"verified":{},"verification":{}}})",
                     explanation_format, explanation.tick, explanation.seconds, json_string(explanation.title),
                     json_string(explanation.summary), or_null(explanation.actor), or_null(explanation.squad),
                     each(explanation.route), or_null(explanation.goal), each(explanation.enemies),
                     each(explanation.sections), each(explanation.decisions), explanation.is_verified,
                     json_string(as_sentence(explanation.verification)));
}

}  // namespace sitrep
