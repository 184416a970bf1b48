#include "battle/explain/phrases.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "formats/text/numbers.hpp"

namespace sitrep {

std::string rounded(float value) {
  constexpr float least_with_no_fraction = 100;
  if (value == 0) return "0";
  return std::abs(value) >= least_with_no_fraction ? fmt::format("{:.0f}", value) : fmt::format("{:.3g}", value);
}

std::string clock_at(const Theatre& theatre, Tick tick) { return format_time(theatre.seconds(tick)); }

std::string name_of(const Hearing& hearing, ActorId actor) {
  const int row = hearing.state.actors.row_of(actor);
  const auto fallen = hearing.fallen.find(actor.serial);
  if (row == none && fallen == hearing.fallen.end()) return fmt::format("actor {}", actor.serial);
  const int type = row != none ? hearing.bodies().type[row] : fallen->second;
  return fmt::format("{} {}{}", hearing.theatre().type(type).name, actor.serial, row == none ? " (now dead)" : "");
}

std::string name_of(const Theatre& theatre, const Squad& squad) {
  return fmt::format("{}:{}", theatre.mission().teams[squad.team].name, squad.number);
}

std::string as_sentence(std::string words) {
  if (!words.empty()) words.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(words.front())));
  return words + '.';
}

std::string printable(std::string_view text) {
  std::string result(text);
  std::ranges::replace_if(result, [](unsigned char letter) { return letter < ' ' || letter == '\x7F'; }, '?');
  return result;
}

}  // namespace sitrep
