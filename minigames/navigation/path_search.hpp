#pragma once

#include <vector>

#include "minigames/navigation/floor_plan.hpp"
#include "minigames/navigation/frontier.hpp"

namespace tiptoe {

/// An A* search over a floor plan that can be spread over many ticks.
class PathSearch {
 public:
  enum class Status : std::uint8_t { searching, found, unreachable };

  /// Looks for a node from which the body can go straight to within `reach` of `goal`.
  PathSearch(const FloorPlan& plan, Vec3 start, Vec3 goal, double reach);

  /// Looks at no more than `max_nodes` further nodes.
  Status advance(int max_nodes);
  int nodes_seen() const { return frontier_.nodes_seen(); }

  /// The corners of the way from the start: to the goal's node, or else to the nearest one so far.
  std::vector<Vec3> corners() const;

 private:
  using Node = FloorPlan::Node;

  void offer(Node node, Node from, double cost);
  void expand(Node node, double cost);

  const FloorPlan* plan_;
  Vec3 goal_;
  double reach_;
  Status status_ = Status::searching;
  std::optional<Node> nearest_;
  Frontier frontier_;
};

/// The point on the straight way to `goal` that is first within `reach` of it, at `from`'s height.
Vec3 approach_point(Vec3 from, Vec3 goal, double reach);

/// Whether a node at `position` is one that a PathSearch looks for.
bool is_end_of_path(const FloorPlan& plan, Vec3 position, Vec3 goal, double reach);

}  // namespace tiptoe
