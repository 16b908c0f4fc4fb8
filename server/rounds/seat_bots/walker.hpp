#pragma once

#include <memory>

#include "minigames/minigame.hpp"
#include "minigames/navigation/nav_graph.hpp"

namespace tiptoe::bots {

/// Where a player can get to from the spawn, on the map as it begins.
std::shared_ptr<const NavGraph> walkable_places(const Map& map, const PlayerSettings& player);

/// Takes a seat bot to a goal. It searches a little in each tick, and meanwhile keeps to its old
/// way.
class Walker {
 public:
  explicit Walker(std::shared_ptr<const NavGraph> graph);

  /// Passed over while it is still searching, and where either end is far from any place.
  void head_for(Vec3 feet, Vec3 goal);
  /// Call it once a tick. `stride` is how far a full push goes in one.
  Input step(const Body& body, double stride);
  bool is_searching() const { return !frontier_.empty(); }
  bool has_way() const { return !way_.empty() || is_searching(); }
  const NavGraph& graph() const { return *graph_; }

 private:
  struct Visit {
    float blocks = 0;
    int from = nobody;
  };

  void visit(int place, Visit how);
  void search_on(Vec3 feet);
  void take_way(Vec3 feet);

  std::shared_ptr<const NavGraph> graph_;
  int goal_ = nobody;
  std::vector<Visit> visits_;  ///< By place.
  std::vector<int> visited_;
  std::vector<std::pair<float, int>> frontier_;  ///< A heap, by the length of a way through each.
  std::vector<int> way_;                         ///< The goal first.
};

}  // namespace tiptoe::bots
