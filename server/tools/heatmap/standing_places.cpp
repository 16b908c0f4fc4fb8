#include "server/tools/heatmap/standing_places.hpp"

#include <algorithm>
#include <queue>
#include <unordered_set>

namespace tiptoe::heatmap {
namespace {

Vec3 dropped(const World& world, BodySize size, Vec3 feet) {
  sweep(world, size, feet, Axis::y, -World::max_height);
  return feet;
}

std::optional<Vec3> one_block_on(const World& world, const PlayerSettings& player, Vec3 from,
                                 Axis axis, double direction) {
  for (const double climb : {0.0, player.step_height, player.jump_height}) {
    Vec3 feet = from;
    if (climb > 0) sweep(world, player.size(), feet, Axis::y, climb);
    if (!sweep(world, player.size(), feet, axis, direction)) {
      return dropped(world, player.size(), feet);
    }
  }
  return std::nullopt;
}

std::optional<Vec3> grid_point_near(const World& world, BodySize size, Vec3 spawn) {
  const double offset = size.lattice_offset();
  for (const double x : {0.0, 1.0, -1.0}) {
    for (const double z : {0.0, 1.0, -1.0}) {
      const Vec3 feet{std::floor(spawn.x) + offset + x, spawn.y, std::floor(spawn.z) + offset + z};
      if (body_fits(world, size, feet)) return dropped(world, size, feet);
    }
  }
  return std::nullopt;
}

std::int64_t place_key(const BlockBox& bounds, Vec3 feet) {
  const BlockPos column = block_containing(feet) - bounds.min;
  const std::int64_t half_blocks_up = std::llround(2 * (feet.y - bounds.min.y));
  return (half_blocks_up * World::max_width + column.z) * World::max_width + column.x;
}

}  // namespace

StandingPlaces find_standing_places(const Map& map, const PlayerSettings& player) {
  const World& world = map.world;
  StandingPlaces places(world.bounds());
  std::unordered_set<std::int64_t> visited;
  std::queue<Vec3> frontier;
  const auto visit = [&](const std::optional<Vec3>& feet) {
    if (feet && visited.insert(place_key(world.bounds(), *feet)).second) frontier.push(*feet);
  };

  visit(grid_point_near(world, player.size(), map.spawn));
  for (; !frontier.empty(); frontier.pop()) {
    const Vec3 feet = frontier.front();
    std::optional<Vec3>& lowest = places.at(floor_to_int(feet.x), floor_to_int(feet.z));
    if (!lowest || feet.y < lowest->y) lowest = feet;
    for (const Axis axis : {Axis::x, Axis::z}) {
      visit(one_block_on(world, player, feet, axis, 1));
      visit(one_block_on(world, player, feet, axis, -1));
    }
  }
  return places;
}

}  // namespace tiptoe::heatmap
