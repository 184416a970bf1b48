#include "formats/terrain/scenarios.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>

#include "formats/messages.hpp"
#include "nav/fields.hpp"
#include "study/routes/survey.hpp"

namespace sitrep {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

std::optional<std::vector<Scenario>> read(std::string_view text, Diagnostics& diagnostics) {
  return read_scenarios(text, Origin::of_file("a.scen"), fields::open_field(10, 8), diagnostics);
}

std::vector<std::string> faults_in(std::string_view text) {
  Diagnostics diagnostics;
  read(text, diagnostics);
  return messages_of(diagnostics);
}

TEST(Scenarios, CountRowsFromTheNorthEdgeInAnyLayout) {
  for (const std::string_view text :
       {"version 1\n0\ta.map\t10\t8\t1\t0\t9\t7\t10.9\n", "version 1.0\n\n0 a.map  10 8 1 0 9 7 10.9",
        "version 1\r0 a.map 10 8 1 0 9 7 10.9\r",
        "\xEF\xBB\xBFversion 1\r\n0\tmy own.map\t10\t8\t1\t0\t9\t7\t10.9\r\n\r\n"}) {
    Diagnostics diagnostics;
    const std::vector<Scenario> scenarios = read(text, diagnostics).value_or(std::vector<Scenario>{});
    ASSERT_EQ(scenarios.size(), 1) << text;
    EXPECT_EQ(scenarios[0].from, Vec2(1.5, 7.5));
    EXPECT_EQ(scenarios[0].to, Vec2(9.5, 0.5));
    EXPECT_EQ(scenarios[0].optimum, 10.9);
    EXPECT_TRUE(diagnostics.all().empty());
  }
}

TEST(Scenarios, ReportEveryBadRowWhereItIs) {
  EXPECT_THAT(faults_in("version 1\n0 a 10 8 10 0 1 1 5\n0 a 10 8 1 1\n0 a 10 8 1 1 1 1.5 5\n0 a 10 8 1 1 1 1 nan\n"),
              ElementsAre(StartsWith("a.scen:2:10: error: the start's column is 10, off this map"),
                          StartsWith("a.scen:3:1: error: this row has 6 values, not 9"),
                          StartsWith(R"(a.scen:4:16: error: the goal's row is "1.5")"),
                          StartsWith(R"(a.scen:5:18: error: the length is "nan")")));
}

TEST(Scenarios, NeedTheirHeader) {
  for (const std::string_view text : {"", "type octile\n", "version 2\n"}) {
    EXPECT_THAT(faults_in(text), ElementsAre(StartsWith("a.scen:1:1: error: a scenario file starts with")));
  }
}

TEST(Scenarios, WarnOnceIfTheyAreForAMapOfAnotherSize) {
  EXPECT_THAT(faults_in("version 1\n0 a 9 8 1 1 1 1 0\n0 a 9 8 1 1 1 1 0\n"),
              ElementsAre(StartsWith("a.scen:2:1: warning:")));
}

/// Whether a leg keeps a rifleman's body out of the wall cells along it, by plain geometry.
bool keeps_clear(const Terrain& terrain, Vec2 from, Vec2 to) {
  const int steps = static_cast<int>(glm::distance(from, to)) + 1;
  for (int step = 0; step <= steps; ++step) {
    const Cell own(from + (to - from) * (static_cast<float>(step) / static_cast<float>(steps)));
    for (int way = 0; way < 9; ++way) {
      const Cell cell = own + Cell{way % 3 - 1, way / 3 - 1};
      if (terrain.unwalkable().rows.at(cell.x, cell.y) && fields::distance_to_box(from, to, cell, cell + 1) < 0.38)
        return false;
    }
  }
  return true;
}

TEST(Scenarios, OnRealMapsGetClearRoutesThatBeatTheListedLengthsOnAverage) {
  const char* shared = std::getenv("SITREP_SHARED");
  if (shared == nullptr) GTEST_SKIP() << "SITREP_SHARED is not set";
  for (const auto& entry : std::filesystem::directory_iterator(std::filesystem::path(shared) / "data" / "maps")) {
    if (entry.path().extension() != ".map") continue;
    Diagnostics diagnostics;
    Field field = load_bare_map(entry.path(), diagnostics).value();
    const std::vector<Scenario> scenarios =
        load_scenarios(entry.path().string() + ".scen", field.ground, diagnostics).value();
    const Terrain terrain(std::move(field.ground), field.content.grounds);
    const Survey survey = survey_routes(terrain, 0.4F, scenarios);
    ASSERT_EQ(tally_of(survey, scenarios).missing, 0) << entry;
    EXPECT_LE(tally_of(survey, scenarios).mean_ratio, 1) << entry;
    for (std::size_t index = 0; index < scenarios.size(); ++index) {
      const std::span<const Vec2> route = survey.route(index);
      ASSERT_LE(length_of(route), 1.15 * scenarios[index].optimum + 2) << entry << " route " << index;
      for (std::size_t leg = 1; index % 10 == 0 && leg < route.size(); ++leg) {
        ASSERT_TRUE(keeps_clear(terrain, route[leg - 1], route[leg])) << entry << " route " << index;
      }
    }
  }
}

}  // namespace
}  // namespace sitrep
