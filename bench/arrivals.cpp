#include "arrivals.hpp"

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <map>

#include "child_run.hpp"

namespace sitrep::bench {
namespace {

/// A unit may start this many metres from where it is placed, if it does not fit there.
constexpr float start_tolerance = 1;

/// Where each actor is first and last seen in a trace, by id.
std::map<unsigned, Walk> read_walks(std::istream& trace) {
  std::map<unsigned, Walk> walks;
  for (std::string line; std::getline(trace, line);) {
    unsigned id = 0;
    Vec2 place{};
    if (std::sscanf(line.c_str(), "%*d,%u,%*[^,],%*[^,],%f,%f", &id, &place.x, &place.y) != 3) continue;
    walks.try_emplace(id, Walk{place}).first->second.to = place;
  }
  return walks;
}

}  // namespace

double share_arrived(const std::string& mission, const std::string& duration, std::span<const Walk> walks,
                     float reach) {
  const std::filesystem::path path = scratch_file(".csv");
  run_battle({mission, "--for", duration, "--trace", path});
  std::ifstream trace(path);
  std::filesystem::remove(path);

  std::size_t unit = 0;
  double arrived = 0;
  for (const auto& [id, walked] : read_walks(trace)) {
    if (unit == walks.size() || glm::distance(walked.from, walks[unit].from) > start_tolerance) {
      throw std::runtime_error("the trace's ids do not follow the order of the units in " + mission);
    }
    if (glm::distance(walked.to, walks[unit++].to) <= reach) ++arrived;
  }
  return arrived / static_cast<double>(walks.size());
}

}  // namespace sitrep::bench
