#include "minigames/stealth/judge_sight.hpp"

#include <algorithm>

#include "world/angle.hpp"
#include "world/ray.hpp"

namespace tiptoe {
namespace {

// The cone's edges belong to it, even when rounding puts a point a hair outside.
constexpr double edge_tolerance = 1e-9;

}  // namespace

SightVerdict judge_sight(const World& world, const SightSettings& sight, Vec3 guard,
                         double gaze_deg, Vec3 player, double chest_height) {
  const double gap = distance_between(guard, player);
  if (gap < sight.close_range) return {SightRule::close_range, 1, gap};

  const double distance = flat_distance(guard, player);
  if (distance > sight.range + edge_tolerance ||
      (distance > sight.night.dark_range + edge_tolerance && sight.night.is_dark_at(player))) {
    return {SightRule::out_of_range, 0, distance};
  }

  const double half_angle = sight.full_angle_deg / 2;
  const double offset =
      distance == 0 ? 0 : std::abs(turn_between(gaze_deg, yaw_of(player - guard)));
  if (offset > half_angle + edge_tolerance) return {SightRule::outside_cone, 0, distance, offset};

  const auto blocker =
      sight_blocker(world, raised(guard, sight.eye_height), raised(player, chest_height));
  if (blocker) return {SightRule::blocked, 0, distance, offset, *blocker};

  const double falloff =
      std::max(0.0, 1 - offset / half_angle) * std::max(0.0, 1 - distance / sight.range);
  return {SightRule::in_view, sight.mode == SightMode::falloff ? falloff : 1, distance, offset};
}

}  // namespace tiptoe
