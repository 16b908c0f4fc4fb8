#include "minigames/audience/lookout.hpp"

#include <glm/geometric.hpp>

#include "world/ray.hpp"

namespace tiptoe {
namespace {

/// Half of a lens, by its angle's tangent and secant.
struct Spread {
  double tangent;
  double secant;

  bool holds(double offset, double depth, double radius) const {
    return std::abs(offset) <= depth * tangent + radius * secant;
  }
};

// The client's 62 degrees from top to bottom, on a screen up to 2.3 times as wide.
constexpr Spread upright_spread{0.601, 1.167};
constexpr Spread level_spread{1.382, 1.706};

constexpr double block_radius = 0.87;

// A script may point the camera straight down, or at itself.
Vec3 unit_or(Vec3 way, Vec3 fallback) {
  return glm::length(way) > 0 ? glm::normalize(way) : fallback;
}

}  // namespace

Lookout::Lookout(const CameraDirective& camera, Vec3 eye, double margin)
    : lens_(camera.position),
      eye_(eye),
      margin_(margin),
      ahead_(unit_or(camera.facing - camera.position, {0, 0, -1})),
      right_(unit_or(glm::cross(ahead_, {0, 1, 0}), {1, 0, 0})),
      up_(glm::cross(right_, ahead_)) {}

bool Lookout::frames(Vec3 middle) const {
  const Vec3 way = middle - lens_;
  const double depth = glm::dot(way, ahead_);
  return upright_spread.holds(glm::dot(way, up_), depth, margin_ + block_radius) &&
         level_spread.holds(glm::dot(way, right_), depth, margin_ + block_radius);
}

bool Lookout::could_see(const World& world, Vec3 middle) const {
  // A client must know what its player could walk into, seen or not.
  if (distance_between(eye_, middle) <= margin_ + 2 * block_radius) return true;
  if (!frames(middle)) return false;

  // Its top, and then where it could be in a moment.
  const Vec3 top = raised(middle, 0.51);
  for (const double reach : {0.0, block_radius, block_radius + margin_}) {
    for (const Vec3 side : {Vec3{0, 0, 1}, Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 0, -1}}) {
      const Vec3 point = top + side * reach;
      if (!sight_blocker(world, point, lens_) || !sight_blocker(world, point, eye_)) return true;
      if (reach == 0) break;
    }
  }
  return false;
}

}  // namespace tiptoe
