#pragma once

#include <list>

#include "minigames/minigame.hpp"
#include "minigames/navigation/floor_regions.hpp"
#include "minigames/vault/legs.hpp"
#include "minigames/vault/way_search.hpp"

namespace tiptoe::vault {

struct Waypoint {
  Vec3 position{};
  Pause pause{};
};

/// Where a map's guards can walk, and their routes: worked out once, and shared by its rounds.
///
/// Where they climb or there are doors, they go by a NavGraph. Elsewhere they go by a FloorPlan for
/// each level, whose paths the released games' recordings depend on.
class Patrols {
 public:
  Patrols(const Map& map, const WatchmanSettings& settings, double round_seconds);

  /// What is wrong with where the guards stand and walk.
  std::vector<MapProblem> problems() const;
  /// A guard with no patrol has his post as its one point.
  std::span<const Waypoint> route(int guard) const { return routes_[guard]; }
  /// A scenario may start him on a level that has no plan, which is then added to `own_floors`.
  std::unique_ptr<Legs> legs_of(int guard, const Minigame& round, std::list<FloorPlan>& own_floors,
                                SearchTurns& turns) const;

 private:
  using PointCheck = std::function<std::optional<std::string>(Vec3)>;
  using RegionsByFloor = std::map<double, FloorRegions>;

  const FloorPlan* floor_at(double floor_y) const;
  RegionsByFloor regions() const;
  std::optional<Way> way_to_patrol(const GuardPost& post) const;
  PointCheck level_check(FloorRegions& floor, Vec3 post) const;
  PointCheck climbing_check(const NavGraph& graph, int guard) const;

  const Map& map_;
  const WatchmanSettings& settings_;
  std::optional<NavGraph> graph_;
  std::list<FloorPlan> floors_;
  std::vector<std::vector<Waypoint>> routes_;
  // By guard. All would search for it at once as each round begins.
  std::vector<std::optional<Way>> ways_to_patrol_;
};

}  // namespace tiptoe::vault
