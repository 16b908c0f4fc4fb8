#include "minigames/vault/patrol.hpp"

#include <fmt/format.h>

#include <limits>

#include "minigames/stealth/stealth_rules.hpp"
#include "minigames/vault/climbing_legs.hpp"
#include "minigames/vault/level_legs.hpp"

namespace tiptoe::vault {
namespace {

// The corners to walk by between two points, without either of them.
std::vector<Vec3> corners_between(FloorRegions& floor, Vec3 from, Vec3 to) {
  const FloorPlan& plan = floor.plan();
  std::vector<Vec3> kept;
  if (plan.way_is_free(from, to) || !floor.joins(from, to)) return kept;
  PathSearch search(plan, from, to, 0);
  search.advance(std::numeric_limits<int>::max());
  std::vector<Vec3> corners = search.corners();
  corners.push_back(to);
  for (std::size_t index = 0; index + 1 < corners.size(); ++index) {
    if (plan.way_is_free(from, corners[index + 1])) continue;
    from = corners[index];
    kept.push_back(from);
  }
  return kept;
}

std::vector<Waypoint> points_of(const GuardPost& post) {
  std::vector<Waypoint> points;
  points.reserve(post.patrol.size());
  for (const Vec3 position : post.patrol) points.push_back({position});
  // A patrol of one point is there and back.
  if (points.size() < 2) points.push_back({post.position});
  for (const auto& [index, pause] : post.pauses) points.at(index).pause = pause;
  return points;
}

// The way from each point to the next is then straight, for at least the first `blocks`.
std::vector<Waypoint> with_corners(FloorRegions& floor, std::span<const Waypoint> points,
                                   double blocks) {
  std::vector<Waypoint> route;
  const auto go_to = [&](const Waypoint& point) {
    if (!route.empty()) blocks -= flat_distance(route.back().position, point.position);
    route.push_back(point);
  };
  for (std::size_t index = 0; index < points.size(); ++index) {
    go_to(points[index]);
    if (blocks < 0) continue;
    const Vec3 next = points[(index + 1) % points.size()].position;
    for (const Vec3 corner : corners_between(floor, points[index].position, next)) go_to({corner});
  }
  return route;
}

std::string no_room_for(BodySize size) {
  return fmt::format("is inside a wall or off the floor: he needs a space {} wide and {} high",
                     size.width, size.height);
}

}  // namespace

Patrols::Patrols(const Map& map, const WatchmanSettings& settings, double round_seconds)
    : map_(map), settings_(settings) {
  if (settings.step_height > 0 || map.has(DeviceKind::door)) {
    std::vector<Vec3> posts(map.guards.size());
    std::ranges::transform(map.guards, posts.begin(), &GuardPost::position);
    graph_.emplace(map, settings.climber().mover(), std::move(posts));
  }
  for (const GuardPost& post : map.guards) {
    if (!graph_ && floor_at(post.position.y) == nullptr)
      floors_.emplace_back(map.world, settings.size, post.position.y);
  }

  // A patrol can be far longer than a round, and each of its legs takes a search.
  const double blocks_in_a_round =
      (round_seconds + 1) * std::max(settings.walk_speed, settings.chase_speed);
  RegionsByFloor floors = regions();
  for (const GuardPost& post : map.guards) {
    const std::vector<Waypoint> points = points_of(post);
    routes_.push_back(graph_ ? points
                             : with_corners(floors.at(post.position.y), points, blocks_in_a_round));
    ways_to_patrol_.push_back(way_to_patrol(post));
  }
}

const FloorPlan* Patrols::floor_at(double floor_y) const {
  const auto found = std::ranges::find(floors_, floor_y, &FloorPlan::floor_y);
  return found == floors_.end() ? nullptr : &*found;
}

Patrols::RegionsByFloor Patrols::regions() const {
  RegionsByFloor floors;
  for (const FloorPlan& plan : floors_) floors.try_emplace(plan.floor_y(), plan);
  return floors;
}

std::optional<Way> Patrols::way_to_patrol(const GuardPost& post) const {
  if (graph_ || post.patrol.empty()) return std::nullopt;
  const FloorPlan& plan = *floor_at(post.position.y);
  if (plan.way_is_free(post.position, post.patrol[0])) return std::nullopt;
  WaySearch search(plan, settings_, post.position, post.patrol[0], 0);
  while (search.tick()) {
  }
  return search.way();
}

Patrols::PointCheck Patrols::level_check(FloorRegions& floor, Vec3 post) const {
  return [post, &floor, size = settings_.size](Vec3 point) -> std::optional<std::string> {
    if (point.y != post.y) {
      return fmt::format(
          "is out of reach: he keeps to the floor that he starts on, at y = {}, unless the game "
          "sets guard.step_height",
          post.y);
    }
    if (!floor.plan().fits(point)) return no_room_for(size);
    if (floor.joins(post, point)) return std::nullopt;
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
  RegionsByFloor floors = regions();
  for (int guard = 0; guard < std::ssize(map_.guards); ++guard) {
    const GuardPost& post = map_.guards[guard];
    const PointCheck check = graph_ ? climbing_check(*graph_, guard)
                                    : level_check(floors.at(post.position.y), post.position);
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

std::unique_ptr<Legs> Patrols::legs_of(int guard, const Minigame& round,
                                       std::list<FloorPlan>& own_floors, SearchTurns& turns) const {
  if (graph_) return std::make_unique<ClimbingLegs>(round, map_, *graph_, settings_, turns);
  const Vec3 start = round.state().guards[guard].position;
  const FloorPlan* plan = floor_at(start.y);
  if (plan == nullptr) plan = &own_floors.emplace_back(map_.world, settings_.size, start.y);
  return std::make_unique<LevelLegs>(map_.world, *plan, settings_, ways_to_patrol_[guard]);
}

}  // namespace tiptoe::vault
