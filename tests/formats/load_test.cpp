#include "formats/mission/load.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "formats/messages.hpp"

namespace sitrep {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Files = std::map<std::string, std::string>;

/// Three lines, so what a test adds starts on line 4.
const std::string field = "format: 1\nterrain: { flat: [40, 30] }\nteams: { red: {}, blue: {} }\n";
const std::string on_grid = "format: 1\nterrain: { grid: a.map, cell: 2, legend: { m: mud } }\nteams: { red: {} }\n";
const std::string map_header = "type octile\nheight 2\nwidth 4\nmap\n";

MissionSource source_of(const std::string& text, std::vector<std::string> settings, Files files) {
  files["m.yaml"] = text;
  return {"m.yaml", std::move(settings), std::move(files)};
}

Mission load(const std::string& text, std::vector<std::string> settings = {}, Files files = {}) {
  Diagnostics diagnostics;
  auto mission = load_mission(source_of(text, std::move(settings), std::move(files)), diagnostics);
  EXPECT_THAT(messages_of(diagnostics), testing::IsEmpty());
  return std::move(mission).value();
}

/// All the messages, a line to each.
std::string faults(const std::string& text, std::vector<std::string> settings = {}, Files files = {}) {
  Diagnostics diagnostics;
  EXPECT_FALSE(load_mission(source_of(text, std::move(settings), std::move(files)), diagnostics));
  std::string lines;
  for (const std::string& message : messages_of(diagnostics)) lines += message + '\n';
  return lines;
}

template <class Def>
const Def& named(const NamedList<Def>& defs, std::string_view name) {
  return defs.at(std::ranges::find(defs, name, &Def::name) - defs.begin());
}

/// The initial of each cell's ground, from the south-west.
std::string initials_of(const Mission& mission) {
  std::string initials;
  for (const std::uint8_t cell : mission.ground.cells) {
    const std::string& name = mission.def.library.grounds[cell].name;
    initials += name == "wall" ? '#' : name.front();
  }
  return initials;
}

TEST(Loading, ResolvesNamesAndFillsInDefaults) {
  const MissionDef mission = load(field + "units: [{ type: rifleman, team: blue, at: [1, 2.5] }]").def;
  EXPECT_EQ(mission.name, "m");
  EXPECT_EQ(mission.tick_rate, 20);
  EXPECT_EQ(mission.units[0].team.index, 1);
  EXPECT_EQ(mission.units[0].at, Vec2(1, 2.5));
  EXPECT_EQ(mission.library.classes[mission.units[0].type.index].speed, 3.5F);
}

TEST(Loading, GivesEachTeamItsOwnSideUnlessItSharesANumber) {
  const MissionDef mission = load(field, {"teams={a: {side: 1}, b: {}, c: {side: 0}, d: {side: 1}}"}).def;
  std::vector<int> sides;
  for (const TeamDef& team : mission.teams) sides.push_back(team.side_index);
  EXPECT_THAT(sides, ElementsAre(0, 1, 2, 0));
  EXPECT_EQ(mission.side_count, 3);
}

TEST(Loading, LaysContentThenTheMissionThenSettingsOverTheBuiltInFieldByField) {
  const Files files{{"my guns.yaml", "format: 1\nweapons: { rifle: { damage: 1, range: 2, magazine: 3 } }"}};
  const Mission mission = load(field + "content: [my guns.yaml]\nweapons: { rifle: { range: 20, magazine: 30 } }",
                               {"weapons.rifle.magazine=300"}, files);
  const WeaponDef& rifle = named(mission.def.library.weapons, "rifle");
  EXPECT_EQ(rifle.damage, 1);
  EXPECT_EQ(rifle.range, 20);
  EXPECT_EQ(rifle.magazine, 300);
  EXPECT_EQ(rifle.spread, named(load(field).def.library.weapons, "rifle").spread);
}

TEST(Loading, PrefersTheBuiltInContentThatASourceKept) {
  MissionSource source = load(field).source;
  ASSERT_TRUE(source.files.contains("<built-in>/infantry.yaml"));
  source.files["<built-in>/infantry.yaml"] = "format: 1\nclasses: { pikeman: {} }";
  Diagnostics diagnostics;
  const auto classes = load_mission(source, diagnostics).value().def.library.classes;
  ASSERT_EQ(classes.size(), 1);
  EXPECT_EQ(classes[0].name, "pikeman");
}

TEST(Loading, ReportsEveryFaultInOnePassWithItsPlace) {
  EXPECT_EQ(faults(field + "bots: { respwan: 1, squad_size: 0 }\nunits:\n  - { type: rifelman, at: [1, .nan] }"),
            R"(m.yaml:4:9: error: unknown key "respwan"; did you mean "respawn"?
m.yaml:4:33: error: "squad_size" is 0, below the limit of 1
m.yaml:6:5: error: the key "team" is missing from "units"; add it
m.yaml:6:31: error: "at" takes a finite number, not ".nan"
m.yaml:6:13: error: there is no class "rifelman"; did you mean "rifleman"?
)");
}

TEST(Loading, NamesTheCauseOfEachKindOfFault) {
  const Files causes{
      {"name: a\nname: b", R"(m.yaml:5:1: error: duplicate key "name", first given on line 4)"},
      {"tick_rate: 20.5", "takes a whole number"},
      {"tick_rate: \"20\"", "remove the quotes"},
      {"friendly_fire: maybe", "takes true or false"},
      {"units: { type: mg }", "takes a list"},
      {"bots: 5", "takes keys and values"},
      {"bots: { respawn: soon }", "takes a time"},
      {"bots: { respawn: 1,5 }", "write decimals with a point"},
      {"bots:\n  respawn: 1,5", "write decimals with a point"},
      {"bots: { respawn:5 }", "put a space after the colon"},
      {"bots:\n\trespawn: 5", "m.yaml:5:1: error: this line is indented with a tab"},
      {"name:\u00A0a\nunits: []", "m.yaml:4:6: error: this is a no-break space"},
      {"name: caf\xE9\n", "save the file as UTF-8"},
      {"mode: { type: dominaton }", R"(did you mean "domination"?)"},
      {"units: [1, 2\nname: a", "missing comma or ]"},
      {"name: *nothing", "no anchor"},
      {"name: !include other.yaml", "the tag"},
      {"---\nname: b", "a second YAML document"},
      {"content: [absent.yaml]", R"(m.yaml:4:11: error: cannot read "absent.yaml")"},
  };
  for (const auto& [text, cause] : causes) EXPECT_THAT(faults(field + text), HasSubstr(cause));
  EXPECT_THAT(faults(""), HasSubstr("the file is empty"));
}

TEST(Loading, ChecksTheRulesBetweenFields) {
  const Files causes{
      {"teams.red.bots.count=1", "has bots but nowhere to put them"},
      {"teams.red.bots.classes={mg: 0}", "has a share above 0"},
      {"teams.red.bots.commander=''", "there is no commander"},
      {"teams={}", "has no teams"},
      {"terrain={}", "has no ground"},
      {"terrain.grid=a.map", R"(both "grid" and "flat")"},
      {"terrain.legend={m: mud}", "a flat field has no characters"},
  };
  for (const auto& [setting, cause] : causes) EXPECT_THAT(faults(field, {setting}), HasSubstr(cause));
}

TEST(Loading, TakesWindowsLineEndsAByteOrderMarkAndUtf16) {
  const std::string text = "format: 1\r\nterrain: { flat: [4, 3] }\r\nteams: { red: {} }\r\nname: Ford\r\n";
  EXPECT_EQ(load("\uFEFF" + text).def.name, "Ford");
  std::string wide = "\xFF\xFE";
  for (const char character : text) wide += {character, '\0'};
  EXPECT_EQ(load(wide).def.name, "Ford");
}

TEST(Aliases, MergeWithWrittenKeysFirstAndThenEarlierMaps) {
  const Mission mission = load(field +
                               "weapons:\n  a: &a { damage: 1, range: 1 }\n  b: &b { damage: 2, range: 2, burst: 2 }\n"
                               "  c: { <<: [*a, *b], damage: 3 }");
  const WeaponDef& merged = named(mission.def.library.weapons, "c");
  EXPECT_EQ(merged.damage, 3);
  EXPECT_EQ(merged.range, 1);
  EXPECT_EQ(merged.burst, 2);
}

TEST(Settings, ChangeOnlyThePlaceThatTheyName) {
  const auto units = load(field + "units: [&one { type: mg, team: red, at: [1, 1] }, *one, *one]",
                          {"units.1.at=[2, 2]", "units[2].at.0=3"})
                         .def.units;
  EXPECT_EQ(units[0].at, Vec2(1, 1));
  EXPECT_EQ(units[1].at, Vec2(2, 2));
  EXPECT_EQ(units[2].at, Vec2(3, 1));
}

TEST(Settings, AddWholeEntriesAndRemoveWithNull) {
  const MissionDef mission =
      load(field + "mode: { type: domination }", {"mode=null", "teams.red=null", "teams.green={}"}).def;
  EXPECT_FALSE(mission.mode);
  ASSERT_EQ(mission.teams.size(), 2);
  EXPECT_EQ(mission.teams[1].name, "green");
}

TEST(Settings, ThatMissAreNeverIgnored) {
  EXPECT_THAT(faults(field, {"weapons.rifel.damage=1"}), HasSubstr(R"(did you mean "rifle"?)"));
  EXPECT_THAT(faults(field, {"teams.bleu=null"}), HasSubstr(R"(did you mean "blue"?)"));
  EXPECT_THAT(faults(field, {"bots.respwan=1"}), HasSubstr("--set bots.respwan: error: unknown key"));
  EXPECT_THAT(faults(field, {"terrain.flat.2=1"}), HasSubstr("the list has no item"));
  EXPECT_THAT(faults(field, {"format.major=1"}), HasSubstr("is a single value"));
  EXPECT_THAT(faults(field, {"bots"}), HasSubstr("PATH=VALUE"));
}

TEST(Limits, AreNamedWhenPassed) {
  EXPECT_THAT(faults("a: " + std::string(64, '[')), HasSubstr("limit of 64 levels"));
  EXPECT_THAT(faults(field, {"terrain={flat: [8193, 10], cell: 1}"}), HasSubstr("limit of 8,192"));
  EXPECT_THAT(faults(on_grid, {}, {{"a.map", "height 8193\n"}}), HasSubstr("limit of 8,192"));
  EXPECT_THAT(faults(field, {"teams.red.bots.count=500000", "teams.blue.bots.count=500001"}),
              HasSubstr("limit of 1,000,000"));
}

TEST(Limits, CountAliasesAsIfWrittenOut) {
  std::string wide = "a0: &a0 x\n";
  std::string deep = wide;
  for (int level = 1; level <= 64; ++level) {
    wide += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", level, level - 1);
    deep += fmt::format("a{0}: &a{0} [*a{1}]\n", level, level - 1);
  }
  EXPECT_THAT(faults(wide), HasSubstr("limit of 64 MB"));
  EXPECT_THAT(faults(deep), HasSubstr("limit of 64 levels"));
}

TEST(Grids, HaveTheirFirstRowInTheNorth) {
  const Mission mission = load(on_grid, {}, {{"a.map", map_header + ".GSW\nT@m.\n"}});
  EXPECT_EQ(initials_of(mission), "##mo" + std::string("ooow"));
  EXPECT_EQ(mission.ground.width, 4);
  EXPECT_EQ(mission.ground.cell, 2);
}

TEST(Grids, TakeAnyLineEndsAndTrailingBlanks) {
  for (const char* text :
       {"\uFEFFtype octile\r\nheight 2\r\nwidth 1\r\nmap\r\nW \r\n.\r\n\r\n", "width 1\rheight 2\rmap\rW\r."}) {
    EXPECT_EQ(initials_of(load(on_grid, {}, {{"a.map", text}})), "ow");
  }
}

TEST(Grids, ThatAreDamagedSayHow) {
  const Files causes{
      {map_header + "....\n...\n", "a.map:6:4: error: this row has 3 cells, but the map's width is 4"},
      {map_header + "....\n", "the map ends after 1 row, but its height is 2"},
      {map_header + "....\n....\n....\n", "a.map:7:1: error: the map has more rows"},
      {"height two\n", R"(the height is "two")"},
      {"....\n", "a map starts with"},
  };
  for (const auto& [text, cause] : causes) EXPECT_THAT(faults(on_grid, {}, {{"a.map", text}}), HasSubstr(cause));
  EXPECT_THAT(faults(on_grid), HasSubstr(R"(m.yaml:2:18: error: cannot read "a.map")"));
}

TEST(Patches, TakeTheCellsWhoseCentresTheyCover) {
  const Mission mission =
      load(field, {"terrain={flat: [4, 2], patches: [{ground: wall, from: [2.6, 0.9], to: [0.6, -5]},"
                   "{ground: mud, from: [2, 0], to: [99, 2]}]}"});
  EXPECT_EQ(initials_of(mission), "o#mm" + std::string("oomm"));
}

TEST(FlatFields, GetLargerCellsOnlyWhenTheyAreVast) {
  EXPECT_EQ(load(field).ground.cell, 1);
  const GroundMap vast = load(field, {"terrain.flat=[8192, 10]"}).ground;
  EXPECT_EQ(vast.cell, 4);
  EXPECT_EQ(vast.width, 2048);
  EXPECT_EQ(vast.height, 3);
}

TEST(Load, ReadsNoFileThatItsSourceRefuses) {
  MissionSource source = source_of(on_grid, {}, {});
  source.refusal = [](const std::string& path) { return std::optional(path + " is private"); };
  Diagnostics diagnostics;
  EXPECT_FALSE(load_mission(std::move(source), diagnostics));
  EXPECT_THAT(messages_of(diagnostics), ElementsAre(HasSubstr("will not read \"a.map\": a.map is private")));
}

}  // namespace
}  // namespace sitrep
