#include "minigames/navigation/graph_search.hpp"

namespace tiptoe {

GraphSearch::GraphSearch(const NavGraph& graph, int start, Vec3 goal, DoorSet open)
    : graph_(&graph),
      goal_(goal),
      goal_place_(graph.lattice_place_near(goal)),
      open_(open),
      nearest_(start) {
  frontier_.offer(start, start, 0, 0);
}

bool GraphSearch::advance(int max_nodes) {
  for (int work = 0; work < max_nodes && !found() && !frontier_.empty(); ++work) {
    const std::optional<int> place = frontier_.take();
    if (!place) continue;
    if (place == goal_place_ || gap(*place) < gap(nearest_)) nearest_ = *place;
    const double cost = frontier_.cost(*place);
    for (const NavGraph::Move& move : graph_->moves(*place)) {
      if (!move.is_open(open_)) continue;
      const double length = distance_between(graph_->position(*place), graph_->position(move.to));
      frontier_.offer(move.to, *place, cost + length, gap(move.to));
    }
  }
  return !found() && !frontier_.empty();
}

std::vector<Vec3> GraphSearch::corners_backward() const {
  std::vector<Vec3> corners;
  std::optional<Vec3> last_step;
  for (int place = nearest_;; place = frontier_.from(place)) {
    const Vec3 step = graph_->position(place) - graph_->position(frontier_.from(place));
    if (step != last_step) corners.push_back(graph_->position(place));
    if (frontier_.from(place) == place) return corners;
    last_step = step;
  }
}

}  // namespace tiptoe
