#include "minigames/vault/patrol.hpp"

#include <fmt/format.h>

#include <limits>

#include "minigames/navigation/path_search.hpp"
#include "minigames/stealth/stealth_rules.hpp"
#include "minigames/vault/climbing_legs.hpp"
#include "minigames/vault/level_legs.hpp"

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

std::string no_room_for(BodySize size) {
  return fmt::format("is inside a wall or off the floor: he needs a space {} wide and {} high",
                     size.width, size.height);
}

}  // namespace

Patrols::Patrols(const Map& map, const WatchmanSettings& settings)
    : map_(map), settings_(settings) {
  if (settings.step_height > 0 || map.has(DeviceKind::door)) {
    std::vector<Vec3> posts(map.guards.size());
    std::ranges::transform(map.guards, posts.begin(), &GuardPost::position);
    graph_.emplace(map, settings.climber().mover(), std::move(posts));
  }
  for (const GuardPost& post : map.guards) {
    if (!graph_ && floor_at(post.position.y) == nullptr)
      floors_.emplace_back(map.world, settings.size, post.position.y);
    routes_.push_back(route_of(post));
  }
}

const FloorPlan* Patrols::floor_at(double floor_y) const {
  const auto found = std::ranges::find(floors_, floor_y, &FloorPlan::floor_y);
  return found == floors_.end() ? nullptr : &*found;
}

// On a floor plan it has corners too, so that the way from each point to the next is straight.
std::vector<Waypoint> Patrols::route_of(const GuardPost& post) const {
  std::vector<Vec3> points = post.patrol;
  // A patrol of one point is there and back.
  if (points.size() < 2) points.push_back(post.position);
  std::vector<Waypoint> route;
  for (std::size_t index = 0; index < points.size(); ++index) {
    route.push_back({points[index], post.pauses.contains(index) ? post.pauses.at(index) : Pause{}});
    if (graph_) continue;
    const auto corners = corners_between(*floor_at(post.position.y), points[index],
                                         points[(index + 1) % points.size()]);
    for (const Vec3 corner : corners.value_or(std::vector<Vec3>{})) route.push_back({corner});
  }
  return route;
}

Patrols::PointCheck Patrols::level_check(Vec3 post) const {
  return [post, &plan = *floor_at(post.y),
          size = settings_.size](Vec3 point) -> std::optional<std::string> {
    if (point.y != post.y) {
      return fmt::format(
          "is out of reach: he keeps to the floor that he starts on, at y = {}, unless the game "
          "sets guard.step_height",
          post.y);
    }
    if (!plan.fits(point)) return no_room_for(size);
    if (corners_between(plan, post, point)) return std::nullopt;
    return fmt::format("is out of reach: no way from {} is {} wide", position_text(post),
                       size.width);
  };
}

Patrols::PointCheck Patrols::climbing_check(const NavGraph& graph, int guard) const {
  return [this, &graph, post = graph.position(guard),
          reached = graph.reached_from(guard, 0)](Vec3 point) -> std::optional<std::string> {
    if (!settings_.climber().can_stand(map_.world, point)) return no_room_for(settings_.size);
    const std::optional<int> place = graph.lattice_place_near(point);
    if (point == post || (place && reached[*place])) return std::nullopt;
    return fmt::format(
        "is out of reach: with the doors shut, no way from {} is {} wide and {} high and has no "
        "step over guard.step_height, which is {}",
        position_text(post), settings_.size.width, settings_.size.height, settings_.step_height);
  };
}

std::vector<MapProblem> Patrols::problems() const {
  std::vector<MapProblem> found;
  for (int guard = 0; guard < std::ssize(map_.guards); ++guard) {
    const GuardPost& post = map_.guards[guard];
    const PointCheck check = graph_ ? climbing_check(*graph_, guard) : level_check(post.position);
    if (const auto problem = check(post.position)) {
      found.push_back(
          {fmt::format("guards[{}].position", guard),
           fmt::format("guard {} at {} {}", guard, position_text(post.position), *problem),
           !post.patrol.empty()});
      continue;
    }
    for (std::size_t point = 0; point < post.patrol.size(); ++point) {
      const auto problem = check(post.patrol[point]);
      if (!problem) continue;
      found.push_back({fmt::format("guards[{}].patrol[{}]", guard, point),
                       fmt::format("patrol point {} of guard {}, at {}, {}", point, guard,
                                   position_text(post.patrol[point]), *problem),
                       true});
    }
  }
  return found;
}

std::unique_ptr<Legs> Patrols::legs_at(Vec3 start, const Minigame& round,
                                       std::list<FloorPlan>& own_floors) const {
  if (graph_) return std::make_unique<ClimbingLegs>(round, map_, *graph_, settings_);
  const FloorPlan* plan = floor_at(start.y);
  if (plan == nullptr) plan = &own_floors.emplace_back(map_.world, settings_.size, start.y);
  return std::make_unique<LevelLegs>(map_.world, *plan, settings_);
}

}  // namespace tiptoe::vault
