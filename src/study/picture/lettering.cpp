#include "study/picture/lettering.hpp"

#include <algorithm>
#include <array>

namespace sitrep {
namespace {

constexpr float grid_height = 6;
constexpr float grid_advance = 5.8F;
constexpr float grid_gap = 1.8F;
constexpr float grid_stroke = 0.85F;

/// A character, then its strokes. A stroke is a run of points, each a digit across (0 to 4) and a digit up (0 to 6).
constexpr auto glyphs = std::to_array<std::string_view>({
    " ",
    "A 002640 1232",
    "B 00063645443303 3342413000",
    "C 4536160501103041",
    "D 00063645413000",
    "E 46060040 0333",
    "F 460600 0333",
    "G 45361605011030414323",
    "H 0006 4046 0343",
    "I 1636 2620 1030",
    "J 4641301001",
    "K 0006 4602 1340",
    "L 060040",
    "M 0006234640",
    "N 00064046",
    "O 100105163645413010",
    "P 00063645443303",
    "Q 100105163645413010 2240",
    "R 00063645443303 2340",
    "S 453616050413334241301001",
    "T 0646 2620",
    "U 060110304146",
    "V 062046",
    "W 0610233046",
    "X 0046 0640",
    "Y 062346 2320",
    "Z 06460040",
    "0 100105163645413010 2323",
    "1 152620 1030",
    "2 05163645440040",
    "3 05163645443323 334241301001",
    "4 30360242",
    "5 4606043443413000",
    "6 36160501103041423303",
    "7 064610",
    "8 13040516364544331302011030414233",
    "9 10304145361605041343",
    ". 2020",
    ", 2110",
    ": 2121 2424",
    "; 2110 2424",
    "- 1333",
    "_ 0040",
    "+ 0343 2125",
    "= 0242 0444",
    "/ 1036",
    "( 36242230",
    ") 16242210",
    "[ 36262030",
    "] 16262010",
    "' 2624",
    "\" 1614 3634",
    "! 2622 2020",
    "? 05163645442322 2020",
    "# 1016 3036 0242 0444",
    "% 0046 0505 4141",
    "& 401415263534020110202142",
});
constexpr std::string_view unknown_glyph = "? 0005353000";

/// The letters from U+00C0 to U+00DF without their accents. The next 32 are the same in lower case.
constexpr std::string_view unaccented = "AAAAAAACEEEEIIIIDNOOOOOXOUUUUYPS";
constexpr char first_byte_of_accented = '\xC3';

bool continues_a_character(char byte) { return (byte & 0xC0) == 0x80; }

/// Of the text's first character.
std::string_view strokes_of(std::string_view text) {
  char character = text.front();
  if (character == first_byte_of_accented && text.size() > 1) {
    character = unaccented[static_cast<unsigned char>(text[1]) % unaccented.size()];
  }
  if (character >= 'a' && character <= 'z') character = static_cast<char>(character - 'a' + 'A');
  const auto* found = std::ranges::find(glyphs, character, [](std::string_view glyph) { return glyph.front(); });
  return (found == glyphs.end() ? unknown_glyph : *found).substr(1);
}

void draw_glyph(Canvas& canvas, std::string_view strokes, Vec2 foot, float scale, Colour colour) {
  const auto point_at = [&](std::size_t index) {
    return foot + scale * Vec2(strokes[index] - '0', '0' - strokes[index + 1]);
  };
  for (std::size_t index = 0; index + 2 < strokes.size(); index += strokes[index] == ' ' ? 1 : 2) {
    if (strokes[index] == ' ' || strokes[index + 2] == ' ') continue;
    canvas.line(point_at(index), point_at(index + 2), grid_stroke * scale, {colour});
  }
}

}  // namespace

float text_width(std::string_view text, float height) {
  const auto characters = std::ssize(text) - std::ranges::count_if(text, continues_a_character);
  return (static_cast<float>(characters) * grid_advance - grid_gap) * height / grid_height;
}

void draw_text(Canvas& canvas, std::string_view text, Vec2 start, float height, Colour colour) {
  const float scale = height / grid_height;
  Vec2 foot = start + Vec2(0, height / 2);
  for (; !text.empty(); text.remove_prefix(1)) {
    if (foot.x + (grid_advance - grid_gap) * scale > canvas.size().x) return;
    if (continues_a_character(text.front())) continue;
    draw_glyph(canvas, strokes_of(text), foot, scale, colour);
    foot.x += grid_advance * scale;
  }
}

}  // namespace sitrep
