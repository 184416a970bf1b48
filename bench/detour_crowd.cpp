#include "detour_crowd.hpp"

#include <DetourCrowd.h>

#include <stdexcept>

#include "navmesh.hpp"
#include "stopwatch.hpp"

namespace sitrep::bench {
namespace {

constexpr int timed_ticks = 100;
constexpr float tick_seconds = 0.05F;
constexpr int search_nodes = 8192;
constexpr int longest_corridor = 255;  ///< Polygons.
constexpr DetourPlace goal_reach{2, 4, 2};

constexpr dtCrowdAgentParams rifleman{.radius = agent_radius,
                                      .height = agent_height,
                                      .maxAcceleration = 8,
                                      .maxSpeed = 3.5F,
                                      .collisionQueryRange = 12 * agent_radius,
                                      .pathOptimizationRange = 30 * agent_radius,
                                      .separationWeight = 2,
                                      .updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE |
                                                     DT_CROWD_SEPARATION | DT_CROWD_OPTIMIZE_VIS |
                                                     DT_CROWD_OPTIMIZE_TOPO};

void choose_cheapest_avoidance(dtCrowd& crowd) {
  dtObstacleAvoidanceParams sampling = *crowd.getObstacleAvoidanceParams(rifleman.obstacleAvoidanceType);
  sampling.velBias = 0.5F;
  sampling.adaptiveDivs = 5;
  sampling.adaptiveRings = 2;
  sampling.adaptiveDepth = 1;
  crowd.setObstacleAvoidanceParams(rifleman.obstacleAvoidanceType, &sampling);
}

/// Adds an agent whose whole path is planned already, so that the crowd's own queue of searches stays empty.
void add_walker(dtCrowd& crowd, const dtNavMeshQuery& query, const Walk& walk) {
  const dtQueryFilter* filter = crowd.getFilter(0);
  const int index = crowd.addAgent(DetourPlace{walk.from.x, 0, walk.from.y}.data(), &rifleman);
  dtPolyRef goal_polygon = 0;
  DetourPlace goal{};
  query.findNearestPoly(DetourPlace{walk.to.x, 0, walk.to.y}.data(), goal_reach.data(), filter, &goal_polygon,
                        goal.data());
  if (!crowd.requestMoveTarget(index, goal_polygon, goal.data()))
    throw std::runtime_error("a walker's goal is off Detour's mesh");

  dtCrowdAgent& agent = *crowd.getEditableAgent(index);
  std::array<dtPolyRef, longest_corridor> corridor{};
  int length = 0;
  query.findPath(agent.corridor.getFirstPoly(), goal_polygon, agent.npos, goal.data(), filter, corridor.data(), &length,
                 longest_corridor);
  if (length == 0) throw std::runtime_error("Detour found no path for a walker");
  agent.corridor.setCorridor(goal.data(), corridor.data(), length);
  agent.targetState = DT_CROWDAGENT_TARGET_VALID;
}

}  // namespace

double time_detour_crowd(const Terrain& terrain, std::span<const Walk> walks) {
  const Owned<dtNavMesh> navmesh = build_navmesh(terrain);
  const Owned<dtCrowd> crowd(dtAllocCrowd(), dtFreeCrowd);
  const Owned<dtNavMeshQuery> query(dtAllocNavMeshQuery(), dtFreeNavMeshQuery);
  if (!crowd->init(static_cast<int>(walks.size()), agent_radius, navmesh.get()) ||
      dtStatusFailed(query->init(navmesh.get(), search_nodes))) {
    throw std::runtime_error("Detour could not make room for the crowd");
  }
  choose_cheapest_avoidance(*crowd);
  for (const Walk& walk : walks) add_walker(*crowd, *query, walk);

  const double seconds = time_of([&] {
    for (int tick = 0; tick < timed_ticks; ++tick) crowd->update(tick_seconds, nullptr);
  });
  return seconds / timed_ticks / static_cast<double>(walks.size());
}

}  // namespace sitrep::bench
