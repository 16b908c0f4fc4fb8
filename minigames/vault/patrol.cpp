#include "minigames/vault/patrol.hpp"

#include <fmt/format.h>

#include <limits>

#include "minigames/navigation/path_search.hpp"
#include "minigames/stealth/stealth_rules.hpp"

namespace tiptoe::vault {
namespace {

// The corners to walk by between two points, without either of them.
std::optional<std::vector<Vec3>> corners_between(const FloorPlan& plan, Vec3 from, Vec3 to) {
  std::vector<Vec3> kept;
  if (plan.way_is_free(from, to)) return kept;
  PathSearch search(plan, from, to, 0);
  if (search.advance(std::numeric_limits<int>::max()) != PathSearch::Status::found) {
    return std::nullopt;
  }
  std::vector<Vec3> corners = search.corners();
  corners.push_back(to);
  for (std::size_t index = 0; index + 1 < corners.size(); ++index) {
    if (plan.way_is_free(from, corners[index + 1])) continue;
    from = corners[index];
    kept.push_back(from);
  }
  return kept;
}

std::optional<std::string> point_problem(const FloorPlan& plan, BodySize size, Vec3 post,
                                         Vec3 point) {
  if (point.y != post.y) {
    return fmt::format("is out of reach: he keeps to the floor that he starts on, at y = {}",
                       post.y);
  }
  if (!plan.fits(point)) {
    return fmt::format("is inside a wall or off the floor: he needs a space {} wide and {} high",
                       size.width, size.height);
  }
  if (corners_between(plan, post, point)) return std::nullopt;
  return fmt::format("is out of reach: no way from {} is {} wide", position_text(post), size.width);
}

}  // namespace

std::vector<MapProblem> patrol_problems(const FloorPlan& plan, BodySize size, const GuardPost& post,
                                        std::size_t index) {
  if (const auto problem = point_problem(plan, size, post.position, post.position)) {
    return {{fmt::format("guards[{}].position", index),
             fmt::format("guard {} at {} {}", index, position_text(post.position), *problem),
             !post.patrol.empty()}};
  }
  std::vector<MapProblem> found;
  for (std::size_t point = 0; point < post.patrol.size(); ++point) {
    const auto problem = point_problem(plan, size, post.position, post.patrol[point]);
    if (!problem) continue;
    found.push_back({fmt::format("guards[{}].patrol[{}]", index, point),
                     fmt::format("patrol point {} of guard {}, at {}, {}", point, index,
                                 position_text(post.patrol[point]), *problem),
                     true});
  }
  return found;
}

std::vector<Vec3> patrol_route(const FloorPlan& plan, const GuardPost& post) {
  std::vector<Vec3> points = post.patrol;
  // A patrol of one point is there and back.
  if (points.size() < 2) points.push_back(post.position);
  std::vector<Vec3> route;
  for (std::size_t index = 0; index < points.size(); ++index) {
    route.push_back(points[index]);
    const auto corners = corners_between(plan, points[index], points[(index + 1) % points.size()]);
    if (corners) route.insert(route.end(), corners->begin(), corners->end());
  }
  return route;
}

}  // namespace tiptoe::vault
