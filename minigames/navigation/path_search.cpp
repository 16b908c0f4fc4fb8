#include "minigames/navigation/path_search.hpp"

#include <algorithm>
#include <numbers>

namespace tiptoe {
namespace {

constexpr int keys_per_row = World::max_width + 1;

int key_of(FloorPlan::Node node) { return node.y * keys_per_row + node.x; }
FloorPlan::Node node_of(int key) { return {key % keys_per_row, key / keys_per_row}; }

// The length of the shortest way in steps along the axes and diagonals, with nothing in the way.
double octile_distance(Vec3 from, Vec3 to) {
  const double x = std::abs(to.x - from.x);
  const double z = std::abs(to.z - from.z);
  return std::max(x, z) + (std::numbers::sqrt2 - 1) * std::min(x, z);
}

}  // namespace

Vec3 approach_point(Vec3 from, Vec3 goal, double reach) {
  goal.y = from.y;
  if (reach == 0) return goal;
  const double distance = flat_distance(from, goal);
  return distance <= reach ? from : from + (goal - from) * (1 - reach / distance);
}

bool is_end_of_path(const FloorPlan& plan, Vec3 position, Vec3 goal, double reach) {
  return flat_distance(position, goal) <= reach + std::numbers::sqrt2 &&
         plan.way_is_free(position, approach_point(position, goal, reach));
}

PathSearch::PathSearch(const FloorPlan& plan, Vec3 start, Vec3 goal, double reach)
    : plan_(&plan), goal_(goal), reach_(reach) {
  if (const auto first = plan.node_near(start)) offer(*first, *first, 0);
}

void PathSearch::offer(Node node, Node from, double cost) {
  frontier_.offer(key_of(node), key_of(from), cost,
                  octile_distance(plan_->position_of(node), goal_));
}

void PathSearch::expand(Node node, double cost) {
  for (const Node side : FloorPlan::sides) {
    if (!plan_->fits(node + side)) continue;
    offer(node + side, node, cost + 1);
    // A diagonal needs both of its sides free, or it would clip a corner.
    const Node next_side{-side.y, side.x};
    if (plan_->fits(node + next_side) && plan_->fits(node + side + next_side)) {
      offer(node + side + next_side, node, cost + std::numbers::sqrt2);
    }
  }
}

PathSearch::Status PathSearch::advance(int max_nodes) {
  for (int work = 0; work < max_nodes && status_ == Status::searching; ++work) {
    if (frontier_.empty()) return status_ = Status::unreachable;
    const std::optional<int> key = frontier_.take();
    if (!key) continue;

    const Node node = node_of(*key);
    const Vec3 position = plan_->position_of(node);
    if (is_end_of_path(*plan_, position, goal_, reach_)) status_ = Status::found;
    if (status_ == Status::found || !nearest_ ||
        flat_distance(position, goal_) < flat_distance(plan_->position_of(*nearest_), goal_)) {
      nearest_ = node;
    }
    expand(node, frontier_.cost(*key));
  }
  return status_;
}

std::vector<Vec3> PathSearch::corners() const {
  std::vector<Vec3> corners;
  if (!nearest_) return corners;
  std::optional<Node> last_step;
  for (Node node = *nearest_;;) {
    const Node from = node_of(frontier_.from(key_of(node)));
    if (node - from != last_step) corners.push_back(plan_->position_of(node));
    if (from == node) break;
    last_step = node - from;
    node = from;
  }
  std::ranges::reverse(corners);
  return corners;
}

}  // namespace tiptoe
