#include "minigames/navigation/floor_regions.hpp"

#include <queue>

#include "minigames/navigation/path_search.hpp"

namespace tiptoe {

bool FloorRegions::joins(Vec3 from, Vec3 to) {
  if (plan_.way_is_free(from, to)) return true;
  const std::optional<Node> start = plan_.node_near(from);
  if (!start || !plan_.fits(*start)) return false;
  const int label = flood_from(*start);

  constexpr int radius = 2;
  for (int z = -radius; z <= radius; ++z) {
    for (int x = -radius; x <= radius; ++x) {
      const Node node = plan_.node_under(to) + Node{x, z};
      if (plan_.fits(node) && label_at(node) == label &&
          is_end_of_path(plan_, plan_.position_of(node), to, 0)) {
        return true;
      }
    }
  }
  return false;
}

// A path's diagonal needs both of its sides free, so it joins nothing that the sides do not.
int FloorRegions::flood_from(Node start) {
  labels_.resize(static_cast<std::size_t>(plan_.nodes().x) * plan_.nodes().y);
  if (label_at(start) != 0) return label_at(start);
  label_at(start) = ++floods_;
  std::queue<Node> edge;
  for (edge.push(start); !edge.empty(); edge.pop()) {
    for (const Node side : FloorPlan::sides) {
      const Node next = edge.front() + side;
      if (!plan_.fits(next) || label_at(next) != 0) continue;
      label_at(next) = floods_;
      edge.push(next);
    }
  }
  return floods_;
}

}  // namespace tiptoe
