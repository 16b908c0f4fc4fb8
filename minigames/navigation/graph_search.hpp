#pragma once

#include "minigames/navigation/frontier.hpp"
#include "minigames/navigation/nav_graph.hpp"

namespace tiptoe {

/// An A* search through the open doors of a NavGraph, which can be spread over many ticks.
class GraphSearch {
 public:
  GraphSearch(const NavGraph& graph, int start, Vec3 goal, DoorSet open);

  /// Looks at no more than `max_nodes` further places, and says whether there is more to do.
  bool advance(int max_nodes);
  int nodes_seen() const { return frontier_.nodes_seen(); }
  bool found() const { return nearest_ == goal_place_; }

  /// Where the way turns, from its end back to its start. Short of the goal, it ends at the nearest
  /// place so far.
  std::vector<Vec3> corners_backward() const;

 private:
  double gap(int place) const { return distance_between(graph_->position(place), goal_); }

  const NavGraph* graph_;
  Vec3 goal_;
  std::optional<int> goal_place_;
  DoorSet open_;
  int nearest_;
  Frontier frontier_;
};

}  // namespace tiptoe
