#include "study/picture/palette.hpp"

#include <algorithm>
#include <array>

namespace sitrep {
namespace {

constexpr Colour open_ground{243, 240, 231};
constexpr Colour slowest_ground{190, 166, 120};
constexpr Colour wall{170, 172, 174};
constexpr Colour water{176, 212, 226};
constexpr Colour thicket{178, 204, 164};

struct NamedColour {
  std::string_view name;
  Colour colour;
};

constexpr std::array named_colours{
    NamedColour{"red", {214, 45, 38}},     NamedColour{"blue", {28, 100, 214}},   NamedColour{"green", {24, 146, 74}},
    NamedColour{"orange", {238, 130, 12}}, NamedColour{"purple", {134, 62, 190}}, NamedColour{"cyan", {0, 160, 176}},
    NamedColour{"pink", {226, 82, 166}},   NamedColour{"yellow", {200, 168, 0}},  NamedColour{"brown", {128, 82, 44}},
    NamedColour{"black", {30, 30, 30}},
};

bool is_named_for(const TeamDef& team, const NamedColour& colour) {
  return std::ranges::equal(team.name, colour.name, {}, [](unsigned char letter) { return std::tolower(letter); });
}

}  // namespace

Colour colour_of(const GroundDef& ground) {
  if (!ground.walkable) return ground.opaque ? wall : water;
  return blend(slowest_ground, ground.opaque ? thicket : open_ground, ground.speed);
}

std::vector<Colour> team_colours(const NamedList<TeamDef>& teams) {
  std::vector<NamedColour> spare(named_colours.begin(), named_colours.end());
  std::ranges::stable_partition(spare, [&](const NamedColour& colour) {
    return std::ranges::none_of(teams, [&](const TeamDef& team) { return is_named_for(team, colour); });
  });
  std::vector<Colour> colours;
  std::size_t taken = 0;
  for (const TeamDef& team : teams) {
    const auto own = std::ranges::find_if(spare, [&](const NamedColour& colour) { return is_named_for(team, colour); });
    colours.push_back(own != spare.end() ? own->colour : spare[taken++ % spare.size()].colour);
  }
  return colours;
}

}  // namespace sitrep
