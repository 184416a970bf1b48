#include "battle/recording/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "battle/compression.hpp"
#include "battle/recording/bytes.hpp"
#include "battle/recording/tables.hpp"
#include "formats/text/escape.hpp"

namespace sitrep {
namespace {

constexpr std::nullopt_t null = std::nullopt;
constexpr auto order_words = std::to_array<std::string_view>({"move", "advance"});
/// The state of the most actors that a battle can have is about a third of this.
constexpr std::uint64_t most_state_bytes = std::uint64_t{1} << 30;

std::uint32_t word_in(const Statement& row, int column) {
  return static_cast<std::uint32_t>(row.integer(column, 0, UINT32_MAX));
}

ActorId actor_in(const Statement& row, int column) {
  return {.slot = word_in(row, column + 1), .serial = word_in(row, column)};
}

template <class Enum>
Enum enum_in(const Statement& row, int column, std::span<const std::string_view> words) {
  const auto found = std::ranges::find(words, row.bytes(column));
  if (found == words.end()) throw_damaged("it has a row of an unknown type");
  return static_cast<Enum>(found - words.begin());
}

float finite_in(const Statement& row, int column) {
  const float value = row.is_null(column) ? 0 : row.real(column);
  if (!std::isfinite(value)) throw_damaged("it has a number that is too large");
  return value;
}

}  // namespace

void write_event(Statement& insert, int number, const Event& event) {
  static constexpr auto types = names_of(EventType{});
  const auto if_placed = [&](float value) { return event.unit_type == none ? null : std::optional(value); };
  insert.run(event.tick, number, types[static_cast<std::size_t>(event.type)], unless(0U, event.actor.serial),
             unless(none, event.team), unless(none, event.unit_type), unless(none, event.squad),
             if_placed(event.place.x), if_placed(event.place.y), unless(0U, event.by.serial),
             unless(none, event.by_team), unless(none, event.point), unless(0, event.script_id),
             unless<std::string_view>("", event.text));
}

Event read_event(const Statement& row, const MissionDef& mission, TextPool& texts) {
  const Event event{.type = enum_in<EventType>(row, 2, names_of(EventType{})),
                    .tick = tick_in(row, 0),
                    .actor = {.serial = word_in(row, 3)},
                    .team = index_in(row, 4, mission.teams.size()),
                    .unit_type = index_in(row, 5, mission.library.classes.size()),
                    .script_id = static_cast<int>(row.integer(12, 0, INT32_MAX)),
                    .place = {finite_in(row, 7), finite_in(row, 8)},
                    .by = {.serial = word_in(row, 9)},
                    .by_team = index_in(row, 10, mission.teams.size()),
                    .squad = index_in(row, 6, limits::actors + 1),
                    .point = index_in(row, 11, mission.capture_points.size()),
                    .text = texts.keep(row.bytes(13))};
  const bool needs_team = event.type != EventType::reply && event.type != EventType::end;
  const bool is_about_body = event.type == EventType::spawn || event.type == EventType::death;
  if (needs_team && (event.team == none || (is_about_body ? event.unit_type : event.point) == none)) {
    throw_damaged("one of its events is incomplete");
  }
  return event;
}

void write_command(Statement& insert, Tick tick, int number, const Command& command) {
  const auto write = [&](std::string_view type, ActorId actor, const auto&... details) {
    insert.run(tick, number, type, actor.serial, actor.slot, details...);
  };
  if (const auto* given = std::get_if<GiveOrder>(&command)) {
    const Order& order = given->order;
    write(order_words.at(static_cast<std::size_t>(order.kind)), given->actor, order.place.x, order.place.y, null, null,
          null, null, null, null, null);
  } else if (const auto* body = std::get_if<ReportBody>(&command)) {
    write("body", body->actor, body->position.x, body->position.y, body->position.z, body->velocity.x, body->velocity.y,
          null, null, null, null);
  } else {
    const auto& hit = std::get<ReportHit>(command);
    write("hit", hit.actor, null, null, null, null, null, hit.attacker.serial, hit.attacker.slot, hit.attacker_team,
          hit.damage);
  }
}

/// The battle refuses what makes no sense, as it did the first time.
Command read_command(const Statement& row) {
  const ActorId actor = actor_in(row, 3);
  const Vec2 place{row.real(5), row.real(6)};
  if (row.bytes(2) == "body") return ReportBody{actor, {place, row.real(7)}, {row.real(8), row.real(9)}};
  if (row.bytes(2) == "hit") {
    return ReportHit{actor, actor_in(row, 10), static_cast<int>(row.integer(12, INT32_MIN, INT32_MAX)), row.real(13)};
  }
  return GiveOrder{actor, {.kind = enum_in<OrderKind>(row, 2, order_words), .place = place}};
}

void write_decision(Statement& insert, Tick tick, const Squad& squad, const Decision& decision) {
  std::string json = "{";
  for (const ScoredOption& option : decision.options) {
    json += fmt::format("{}{}:{{", json.size() > 1 ? "," : "", json_string(option.name));
    for (const Term& term : option.terms) {
      fmt::format_to(std::back_inserter(json), "{}\"{}\":{}", json.back() == '{' ? "" : ",", term.name,
                     term.value == 0 ? 0 : term.value);
    }
    json += '}';
  }
  insert.run(tick, squad.team, squad.number, decision.what, decision.chosen, json + '}');
}

std::optional<PastDecision> read_last_decision(const Database& database, const Squad& squad, Tick tick,
                                               TextPool& texts) {
  Statement row = database.query(
      "SELECT tick, what, chosen, options FROM decisions WHERE tick <= ? AND team = ? AND squad = ? "
      "ORDER BY rowid DESC LIMIT 1",
      tick, squad.team, squad.number);
  if (!row.next()) return std::nullopt;
  PastDecision past{tick_in(row, 0), {.what = texts.keep(row.bytes(1)), .chosen = std::string(row.bytes(2))}};
  // The limits are far beyond any real decision, and keep a stranger's from taking long to rank.
  for (Statement option = database.query("SELECT key, value FROM json_each(?) LIMIT 256", row.bytes(3));
       option.next();) {
    ScoredOption& scored = past.decision.options.emplace_back();
    scored.name = option.bytes(0);
    for (Statement term =
             database.query("SELECT substr(key, 1, 64), value FROM json_each(?) LIMIT 64", option.bytes(1));
         term.next();) {
      scored.terms.push_back({texts.keep(term.bytes(0)).c_str(), finite_in(term, 1)});
      scored.score += scored.terms.back().value;
    }
  }
  return past;
}

std::string pack_state(const StateColumns& columns) {
  std::size_t size = 0;
  for (const auto& [name, values] : columns) size += name.size() + values.size() + 2 * sizeof(std::uint32_t);
  std::string bytes;
  bytes.reserve(size);
  for (const auto& [name, values] : columns) {
    append_part(bytes, name);
    append_part(bytes, values);
  }
  return compress(bytes);
}

StateColumns unpack_state(std::string_view frame) {
  std::uint64_t bytes_left = most_state_bytes;
  const std::string bytes = decompress(frame, bytes_left);
  StateColumns columns;
  for (std::string_view rest = bytes; !rest.empty();) {
    const std::optional<std::string_view> name = take_part(rest);
    const std::optional<std::string_view> values = take_part(rest);
    if (!name || !values || !columns.emplace(*name, *values).second) throw_damaged("one of its saves is cut short");
  }
  return columns;
}

}  // namespace sitrep
