#include "minigames/vault/climbing_legs.hpp"

#include <utility>

#include "minigames/devices/wiring.hpp"

namespace tiptoe::vault {
namespace {

constexpr double arrival_blocks = 1e-6;

}  // namespace

Legs::Progress ClimbingLegs::walk(GuardState& body, Vec3 goal, double reach, double stride) {
  Vec3& feet = body.position;
  if (const DoorSet open = open_doors(map_, round_.state().devices); open != open_) {
    open_ = open;
    planned_goal_.reset();
    search_.reset();
    sweep(round_.world(), settings_.size, feet, Axis::y, -World::max_height);  // Through a hatch.
  }
  const auto gap = [&] { return flat_distance(feet, goal) - reach; };
  const auto is_there = [&] {
    return gap() <= arrival_blocks && std::abs(feet.y - goal.y) < settings_.size.height;
  };
  if (is_there()) return Progress::arrived;

  const bool goal_moved = !planned_goal_ || distance_between(*planned_goal_, goal) > graph_.pitch();
  if (goal_moved && !search_) plan(feet, goal);
  go_on_searching(feet);
  if (corners_.empty() && search_) return Progress::walking;
  if (corners_.empty() && !leads_to_goal_) return Progress::no_way;

  const bool moved = corners_.empty() ? stride_toward(body, goal, std::min(stride, gap()))
                                      : stride_toward(body, corners_.back(), stride);
  if (is_there()) return Progress::arrived;
  if (!moved) {
    corners_.clear();
    leads_to_goal_ = false;
    if (std::exchange(was_stopped_, true)) return Progress::no_way;
    planned_goal_.reset();
  } else if (!corners_.empty() && flat_distance(feet, corners_.back()) <= arrival_blocks) {
    corners_.pop_back();
    cut_corners(feet);
  }
  return Progress::walking;
}

void ClimbingLegs::plan(Vec3 feet, Vec3 goal) {
  // A new goal is a fresh start.
  if (std::exchange(planned_goal_, goal)) was_stopped_ = false;
  if (!was_stopped_ && settings_.climber().way_is_level_and_free(round_.world(), feet, goal)) {
    corners_.clear();
    leads_to_goal_ = true;
  } else if (const auto start = graph_.lattice_place_near(feet)) {
    search_.emplace(graph_, *start, goal, open_);
  } else {
    corners_.clear();
    leads_to_goal_ = false;
  }
}

// He stands still if it takes more than a tick, so that the path starts where he is.
void ClimbingLegs::go_on_searching(Vec3 feet) {
  if (!search_) return;
  corners_.clear();
  if (turns_.left == 0) return;
  --turns_.left;
  if (search_->advance(settings_.path_nodes_per_tick) &&
      search_->nodes_seen() < settings_.path_node_limit) {
    return;
  }
  leads_to_goal_ = search_->found();
  corners_ = search_->corners_backward();
  search_.reset();
  if (was_stopped_) return;
  // Going back to the first place would make a chase stutter. If he snags, he tries again from it.
  if (corners_.size() > 1 || leads_to_goal_) corners_.pop_back();
  cut_corners(feet);
}

void ClimbingLegs::cut_corners(Vec3 feet) {
  while (!was_stopped_ && !corners_.empty() && planned_goal_) {
    if (corners_.size() == 1 && !leads_to_goal_) return;
    const Vec3 after = corners_.size() > 1 ? corners_[corners_.size() - 2] : *planned_goal_;
    if (!settings_.climber().way_is_level_and_free(round_.world(), feet, after)) return;
    corners_.pop_back();
  }
}

// Says whether he got on.
bool ClimbingLegs::stride_toward(GuardState& body, Vec3 point, double stride) const {
  const double before = flat_distance(body.position, point);
  if (before <= arrival_blocks) return stride > 0;
  if (stride <= 0) return false;
  body.yaw_deg = yaw_of(point - body.position);
  // One stride takes one step, so a long one is taken in parts.
  const int parts = 1 + floor_to_int(stride / 0.5);
  for (int part = 0; part < parts; ++part) {
    body.position =
        settings_.climber().after_stride(round_.world(), body.position, point, stride / parts);
  }
  return before - flat_distance(body.position, point) > std::min(before, stride) / 4;
}

}  // namespace tiptoe::vault
