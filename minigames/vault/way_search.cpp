#include "minigames/vault/way_search.hpp"

namespace tiptoe::vault {

WaySearch::WaySearch(const FloorPlan& plan, const WatchmanSettings& settings, Vec3 from, Vec3 goal,
                     double reach, const std::optional<Way>& known)
    : settings_(settings), way_{from, goal, reach} {
  if (known && known->from == from && known->goal == goal && known->reach == reach) {
    way_ = *known;
  } else {
    search_.emplace(plan, from, goal, reach);
  }
}

bool WaySearch::tick() {
  ++ticks_;
  if (!search_) return ticks_ < way_.ticks;
  const PathSearch::Status status = search_->advance(settings_.path_nodes_per_tick);
  if (status == PathSearch::Status::searching && search_->nodes_seen() < settings_.path_node_limit)
    return true;
  way_.ticks = ticks_;
  way_.reaches_goal = status == PathSearch::Status::found;
  way_.corners = search_->corners();
  return false;
}

}  // namespace tiptoe::vault
