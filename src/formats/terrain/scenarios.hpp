#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "defs/content.hpp"

namespace sitrep {

/// A row of a Moving AI `.scen` file: a route to find, from the centre of one cell to the centre of another.
struct Scenario {
  Origin origin;
  Vec2 from{};  ///< Metres.
  Vec2 to{};
  double optimum = 0;  ///< The listed length of the shortest path by straight and diagonal steps, in cells.
};

/// Reads the scenarios for `map`, reporting every bad row. Nothing if there was one.
std::optional<std::vector<Scenario>> read_scenarios(std::string_view text, const Origin& file, const GroundMap& map,
                                                    Diagnostics& diagnostics);

std::optional<std::vector<Scenario>> load_scenarios(const std::string& path, const GroundMap& map,
                                                    Diagnostics& diagnostics);

/// Ground, and the content that says what its kinds are and who may walk on it.
struct Field {
  ContentDef content;
  GroundMap ground;
};

/// A `.map` file on its own, as scenarios mean it: at 1 m a cell, with the built-in content.
std::optional<Field> load_bare_map(const std::string& path, Diagnostics& diagnostics);

}  // namespace sitrep
