#pragma once

#include <list>

#include "minigames/minigame.hpp"
#include "minigames/navigation/floor_plan.hpp"
#include "minigames/vault/legs.hpp"
#include "minigames/vault/settings.hpp"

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
  Patrols(const Map& map, const WatchmanSettings& settings);

  /// What is wrong with where the guards stand and walk.
  std::vector<MapProblem> problems() const;
  /// A guard with no patrol has his post as its one point.
  const std::vector<Waypoint>& route(int guard) const { return routes_[guard]; }
  /// A scenario may start him on a level that has no plan, which is then added to `own_floors`.
  std::unique_ptr<Legs> legs_at(Vec3 start, const Minigame& round,
                                std::list<FloorPlan>& own_floors) const;

 private:
  using PointCheck = std::function<std::optional<std::string>(Vec3)>;

  const FloorPlan* floor_at(double floor_y) const;
  std::vector<Waypoint> route_of(const GuardPost& post) const;
  PointCheck level_check(Vec3 post) const;
  PointCheck climbing_check(const NavGraph& graph, int guard) const;

  const Map& map_;
  const WatchmanSettings& settings_;
  std::optional<NavGraph> graph_;
  std::list<FloorPlan> floors_;
  std::vector<std::vector<Waypoint>> routes_;
};

}  // namespace tiptoe::vault
