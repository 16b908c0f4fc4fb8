#include "minigames/vault/level_legs.hpp"

namespace tiptoe::vault {

bool stride_to(GuardState& body, Vec3 point, double stride) {
  // Strides that add up to the distance arrive, whichever way they were rounded.
  constexpr double rounding = 1e-9;
  point.y = body.position.y;
  const double distance = flat_distance(body.position, point);
  if (distance > rounding) body.yaw_deg = yaw_of(point - body.position);
  const bool arrives = distance <= stride + rounding;
  body.position = arrives ? point : body.position + (point - body.position) * (stride / distance);
  return arrives;
}

LevelLegs::Progress LevelLegs::walk(GuardState& body, Vec3 goal, double reach, double stride) {
  if (!plan_.fits(body.position)) return step_out_of_blocks(body, stride);

  const Vec3 end = approach_point(body.position, goal, reach);
  if (plan_.way_is_free(body.position, end)) {
    search_.reset();
    searched_goal_.reset();
    corners_.clear();
    return stride_to(body, end, stride) ? Progress::arrived : Progress::walking;
  }

  search(body.position, goal, reach);
  if (!corners_.empty()) {
    follow_path(body, stride);
  } else if (!search_) {
    if (!goal_is_reachable_) return Progress::no_way;
    searched_goal_.reset();  // The path led to where the goal was a moment ago.
  }
  return Progress::walking;
}

// Only a scenario can start him against a block.
LevelLegs::Progress LevelLegs::step_out_of_blocks(GuardState& body, double stride) const {
  const auto node = plan_.node_near(body.position);
  if (!node) return Progress::no_way;
  GuardState wish = body;
  stride_to(wish, plan_.position_of(*node), stride);
  const Vec3 way = wish.position - body.position;
  sweep(world_, settings_.size, body.position, Axis::x, way.x);
  sweep(world_, settings_.size, body.position, Axis::z, way.z);
  return Progress::walking;
}

void LevelLegs::search(Vec3 from, Vec3 goal, double reach) {
  const bool goal_moved =
      !searched_goal_ || flat_distance(*searched_goal_, goal) > settings_.size.width;
  if (!search_ && goal_moved) {
    search_.emplace(plan_, settings_, from, goal, reach, known_way_);
    searched_goal_ = goal;
  }
  if (!search_ || search_->tick()) return;

  goal_is_reachable_ = search_->way().reaches_goal;
  corners_ = search_->way().corners;
  std::ranges::reverse(corners_);
  search_.reset();

  // He kept walking while it ran, so he joins the path as far along as he can.
  const auto joining =
      std::ranges::find_if(corners_, [&](Vec3 corner) { return plan_.way_is_free(from, corner); });
  if (joining != corners_.end()) {
    corners_.erase(joining + 1, corners_.end());
  } else if (!corners_.empty()) {
    corners_.clear();
    goal_is_reachable_ = true;  // Unknown, until a search from where he now stands.
  }
}

void LevelLegs::follow_path(GuardState& body, double stride) {
  while (corners_.size() > 1 && plan_.way_is_free(body.position, corners_[corners_.size() - 2])) {
    corners_.pop_back();
  }
  if (stride_to(body, corners_.back(), stride)) corners_.pop_back();
}

}  // namespace tiptoe::vault
