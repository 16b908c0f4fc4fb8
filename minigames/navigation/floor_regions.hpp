#pragma once

#include "minigames/navigation/floor_plan.hpp"

namespace tiptoe {

/// Says whether a PathSearch would find a way, with no search. Each part of the floor is flooded
/// once, when it is first asked about.
class FloorRegions {
 public:
  explicit FloorRegions(const FloorPlan& plan) : plan_(plan) {}

  const FloorPlan& plan() const { return plan_; }
  /// Whether the body can get from one place to the other, straight or round corners.
  bool joins(Vec3 from, Vec3 to);

 private:
  using Node = FloorPlan::Node;

  int& label_at(Node node) { return labels_[node.y * plan_.nodes().x + node.x]; }
  int flood_from(Node start);

  const FloorPlan& plan_;
  std::vector<int> labels_;  // By node. 0 is not flooded yet.
  int floods_ = 0;
};

}  // namespace tiptoe
