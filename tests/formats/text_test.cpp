#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <array>

#include "formats/mission/load.hpp"
#include "formats/text/escape.hpp"
#include "formats/text/numbers.hpp"
#include "formats/text/parse_bounds.hpp"
#include "formats/text/wording.hpp"

namespace sitrep {
namespace {

TEST(Numbers, AreFiniteAndFillTheText) {
  EXPECT_EQ(parse_number("+1.5e2"), 150);
  EXPECT_EQ(parse_number("-.5"), -0.5);
  for (const char* text : {"", "nan", "inf", ".inf", "1e999", "1,5", "2 m", "+-1", "0x10"}) {
    EXPECT_EQ(parse_number(text), std::nullopt) << text;
  }
}

TEST(Times, AreSecondsOrUnitsFromTheLargestDown) {
  EXPECT_EQ(parse_time("90"), 90);
  EXPECT_EQ(parse_time("2m30s"), 150);
  EXPECT_EQ(parse_time("1h 0.5m"), 3630);
  EXPECT_EQ(parse_time("250ms"), 0.25);
  for (const char* text : {"", "m", "2m30", "30s2m", "1m1m", "-5s", "10min", "1,5s"}) {
    EXPECT_EQ(parse_time(text), std::nullopt) << text;
  }
}

RC_GTEST_PROP(Times, ReadBackAsTheyWereWritten, (std::uint32_t milliseconds)) {
  RC_ASSERT(parse_time(format_time(milliseconds / 1000.0)).value() == milliseconds / 1000.0);
}

TEST(Wording, GroupsDigitsOnBothSidesOfZero) {
  EXPECT_EQ(with_commas(1'234'567), "1,234,567");
  EXPECT_EQ(with_commas(-1000), "-1,000");
}

TEST(Bounds, IncludeTheirEndsUnlessTheWordsSayOtherwise) {
  const auto held_of_one_to_five = [](std::string_view text) {
    std::string held;
    for (int value = 1; value <= 5; ++value) {
      if (parse_bounds(text, parse_number).value().holds(value)) held += std::to_string(value);
    }
    return held;
  };
  EXPECT_EQ(held_of_one_to_five("3"), "3");
  EXPECT_EQ(held_of_one_to_five("2 to 4"), "234");
  EXPECT_EQ(held_of_one_to_five("at least 3"), "345");
  EXPECT_EQ(held_of_one_to_five("more than 3"), "45");
  EXPECT_EQ(held_of_one_to_five("at most 3"), "123");
  EXPECT_EQ(held_of_one_to_five("less than 3"), "12");
  EXPECT_EQ(held_of_one_to_five("never"), "");
}

TEST(Bounds, ThatCannotBeMeantAreRefused) {
  EXPECT_FALSE(parse_bounds("5 to 2", parse_number));
  EXPECT_FALSE(parse_bounds("about 3", parse_number));
  EXPECT_FALSE(parse_bounds("0.45 to 0.55", parse_percentage));
  EXPECT_FALSE(parse_bounds("at least 101%", parse_percentage));
  EXPECT_FALSE(parse_bounds("%", parse_percentage));
}

TEST(Suggestions, NameANearMissOrElseTheChoices) {
  constexpr auto names = std::to_array<std::string_view>({"rifleman", "mg"});
  EXPECT_EQ(suggestion("rifelman", names), R"(did you mean "rifleman"?)");
  EXPECT_EQ(suggestion("MG", names), R"(did you mean "mg"?)");
  EXPECT_EQ(suggestion("tank", names), "choose from rifleman, mg");
}

TEST(Escaping, KeepsNamesAsText) {
  EXPECT_EQ(csv_cell("red"), "red");
  EXPECT_EQ(csv_cell(R"(1st, "Old")"), R"("1st, ""Old""")");
  EXPECT_EQ(csv_cell("=1+1"), "'=1+1");
  EXPECT_EQ(json_string("a\"\\\n"), R"("a\"\\\n")");
  EXPECT_EQ(json_string("\xFF"), "\"\uFFFD\"");
  EXPECT_EQ(shell_word("it's here"), R"('it'\''s here')");
}

RC_GTEST_PROP(DamagedMissions, LoadOrSayWhyNot, (std::uint16_t place, std::uint8_t removed)) {
  std::string text = R"(format: 1
terrain: { flat: [40, 30], patches: [{ ground: mud, from: [1, 1], to: [9, 9] }] }
teams:
  red: &team { spawns: [{ at: [5, 5] }], bots: { count: 2, classes: { mg: 1 } } }
  blue: { <<: *team, side: 1 }
units:
  - { type: mg, team: red, at: [1, 2], orders: [{ move: [3, 4] }] }
)";
  const auto inserted = *rc::gen::container<std::string>(2, rc::gen::elementOf(std::string("[]{}:,-&*~ \n\t\"9e")));
  text.replace(place % text.size(), removed % 8, inserted);
  Diagnostics diagnostics;
  const bool loads = load_mission({.path = "m.yaml", .files = {{"m.yaml", text}}}, diagnostics).has_value();
  RC_ASSERT(loads == (diagnostics.error_count() == 0));
}

}  // namespace
}  // namespace sitrep
