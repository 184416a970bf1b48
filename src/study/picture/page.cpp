#include "study/picture/page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "battle/words.hpp"
#include "formats/text/wording.hpp"
#include "study/picture/lettering.hpp"
#include "study/picture/palette.hpp"
#include "study/picture/symbols.hpp"
#include "study/run/summary.hpp"

namespace sitrep {
namespace {

constexpr float margin = 24;
constexpr float least_width = 900;
constexpr float title_height = 20;
constexpr float text_height = 11;
constexpr float line_height = 26;
constexpr float symbol_size = 5;
constexpr float symbol_room = 20;
constexpr float longest_scale_bar = 200;

struct KeyEntry {
  void (*draw)(Canvas&, Vec2, float, Colour);
  Colour colour;
  std::string text;
  Vec2 offset{};
};

/// Sets the entries side by side, on as many lines as they need, and returns the height of those.
float flow(std::span<KeyEntry> entries, float width) {
  Vec2 next(0);
  for (KeyEntry& entry : entries) {
    const float length = symbol_room + text_width(entry.text, text_height);
    if (next.x > 0 && next.x + length > width) next = {0, next.y + line_height};
    entry.offset = next;
    next.x += length + margin;
  }
  return next.y + line_height;
}

void draw_entries(Canvas& page, std::span<const KeyEntry> entries, Vec2 start) {
  for (const KeyEntry& entry : entries) {
    entry.draw(page, start + entry.offset + Vec2(symbol_size, 0), symbol_size, entry.colour);
    draw_text(page, entry.text, start + entry.offset + Vec2(symbol_room, 0), text_height, palette::text);
  }
}

std::vector<KeyEntry> team_entries(const Battle& battle, std::span<const Colour> colours) {
  const MissionDef& mission = battle.theatre().mission();
  std::vector<KeyEntry> entries;
  for (int team = 0; team < std::ssize(mission.teams); ++team) {
    const TeamState& state = battle.state().teams[team];
    const std::string score = mission.mode ? fmt::format("score {}, ", with_commas(score_of(battle, team))) : "";
    entries.push_back({draw_actor, colours[team],
                       fmt::format("{}: {}{} alive, {} lost", mission.teams[team].name, score,
                                   with_commas(state.alive()), with_commas(state.deaths))});
  }
  return entries;
}

void draw_track_sample(Canvas& page, Vec2 centre, float size, Colour colour) {
  page.line(centre - Vec2(size, -size / 2), centre + Vec2(size, -size / 2), 1, {colour});
}

/// As long as the largest of 1, 2 or 5 times a power of ten that fits.
void draw_scale_bar(Canvas& page, Vec2 right_end, float pixels_per_metre) {
  const float most = longest_scale_bar / pixels_per_metre;
  const float power = std::pow(10.0F, std::floor(std::log10(most)));
  float metres = power;
  for (const float multiple : {2 * power, 5 * power}) metres = multiple <= most ? multiple : metres;

  const Vec2 left_end = right_end - Vec2(metres * pixels_per_metre, 0);
  const Vec2 tick(0, symbol_size);
  page.line(left_end, right_end, 2, {palette::text});
  for (const Vec2 end : {left_end, right_end}) page.line(end - tick, end + tick, 2, {palette::text});
  const std::string text = fmt::format("{:g} m", metres);
  draw_text(page, text, left_end - Vec2(text_width(text, text_height) + text_height, 0), text_height, palette::text);
}

}  // namespace

Canvas lay_out_page(const Canvas& map, float pixels_per_metre, const Battle& battle, std::span<const Colour> colours) {
  const float width = std::max(map.size().x, least_width);
  std::vector<KeyEntry> teams = team_entries(battle, colours);
  std::array key{KeyEntry{draw_actor, palette::neutral, "alive"},
                 KeyEntry{draw_track_sample, palette::neutral, "track"},
                 KeyEntry{draw_death, palette::neutral, "death"}, KeyEntry{draw_spawn, palette::neutral, "spawn"},
                 KeyEntry{draw_capture_point, palette::neutral, "capture point"}};

  const float title_line = margin + title_height / 2;
  const float result_line = title_line + title_height / 2 + line_height;
  const float map_top = result_line + line_height + flow(teams, width);
  const float key_line = map_top + map.size().y + line_height;
  Canvas page(static_cast<int>(width + 2 * margin), static_cast<int>(key_line + flow(key, width)), palette::paper);

  draw_text(page, battle.theatre().mission().name, {margin, title_line}, title_height, palette::text);
  draw_text(page, fmt::format("{}, seed {}", describe_result(battle), battle.state().seed), {margin, result_line},
            text_height, palette::neutral);
  draw_entries(page, teams, {margin, result_line + line_height});
  page.paste(map, static_cast<int>(margin + (width - map.size().x) / 2), static_cast<int>(map_top));
  draw_entries(page, key, {margin, key_line});
  draw_scale_bar(page, {margin + width, key_line}, pixels_per_metre);
  return page;
}

}  // namespace sitrep
