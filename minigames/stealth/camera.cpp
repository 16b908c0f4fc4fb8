#include "minigames/stealth/camera.hpp"

#include <algorithm>

#include "minigames/settings/binder.hpp"

namespace tiptoe {
namespace {

// It ends at the latest above the bounds, where all is air.
Vec3 lifted_out_of_blocks(const World& world, Vec3 position) {
  constexpr double clearance = 0.5;
  while (world.block_at(block_containing(position)) != air_block) {
    position.y = floor_to_int(position.y) + 1 + clearance;
  }
  return position;
}

double centre_of_view(double wanted, double view, int min_block, int max_block) {
  return std::min(std::max(wanted, min_block + view / 2), max_block + 1 - view / 2);
}

}  // namespace

void OrbitCamera::declare(SettingBinder& bind) {
  bind.number("camera.min_radius", min_radius, {1, 1000}, "blocks",
              "The nearest that the camera comes to the guard.");
  bind.number("camera.radius_scale", radius_scale, {1, 10}, "",
              "The camera's distance from the guard, as a multiple of the player's.");
  bind.number("camera.height_scale", height_scale, {0, 10}, "",
              "The camera's height, as a multiple of its distance from the guard.");
  bind.number("camera.player_pull", player_pull, {0, 100}, "",
              "How much more the camera aims at the player than between guard and objective.");
}

CameraDirective OrbitCamera::direct(const World& world, Vec3 guard, Vec3 eye, Vec3 player,
                                    Vec3 head, Vec3 objective) const {
  const double radius = std::max(min_radius, radius_scale * distance_between(guard, player));
  const double spread = flat_distance(guard, player);
  const Vec3 outward = spread > 0 ? (player - guard) / spread : Vec3{0, 0, 1};
  const Vec3 position = guard + Vec3{outward.x, height_scale, outward.z} * radius;
  return {.position = lifted_out_of_blocks(world, position),
          .facing = ((eye + objective) / 2.0 + player_pull * head) / (1 + player_pull)};
}

void ShoulderCamera::declare(SettingBinder& bind) {
  bind.number("camera.behind", behind, {0, 1000}, "blocks",
              "How far behind the guard's eye his own camera is.");
  bind.number("camera.above", above, {0, 1000}, "blocks", "How far over it.");
  bind.number("camera.ahead", ahead, {1, 1000}, "blocks",
              "It aims at the point this far ahead of his eye.");
}

CameraDirective ShoulderCamera::direct(Vec3 eye, double yaw_deg) const {
  const Vec3 gaze = direction_of(yaw_deg);
  return {.position = raised(eye - behind * gaze, above), .facing = eye + ahead * gaze};
}

void OverheadCamera::declare(SettingBinder& bind) {
  bind.number("camera.view_width", view_width, {4, 1000}, "blocks",
              "How much of the map is in view on x. On a wider map the camera follows the player.");
  bind.number("camera.view_depth", view_depth, {4, 1000}, "blocks", "The same on z.");
  bind.number("camera.tilt_deg", tilt_deg, {20, 85}, "degrees",
              "How steeply the camera looks down.");
  bind.number("camera.distance_scale", distance_scale, {0.5, 5}, "",
              "The camera's distance, as a multiple of the view's longer side.");
  bind.added_later([&] {
    bind.flag("camera.follows_height", follows_height,
              "Aim at the player's floor, and not always at the spawn's.");
  });
}

Vec3 OverheadCamera::view_of(const BlockBox& bounds) const {
  const Vec3 size = bounds.size();
  return {std::min(view_width, size.x), 0, std::min(view_depth, size.z)};
}

CameraDirective OverheadCamera::direct(const World& world, double floor_y, Vec3 player) const {
  const BlockBox& bounds = world.bounds();
  const Vec3 view = view_of(bounds);
  const Vec3 facing{centre_of_view(player.x, view.x, bounds.min.x, bounds.max.x),
                    follows_height ? player.y : floor_y,
                    centre_of_view(player.z, view.z, bounds.min.z, bounds.max.z)};
  const Vec3 tilt = direction_of(-tilt_deg);  // Its x is the sine, and its z the cosine.
  const Vec3 back = Vec3{0, tilt.x, tilt.z} * (distance_scale * std::max(view.x, view.z));
  return {.position = lifted_out_of_blocks(world, facing + back), .facing = facing};
}

}  // namespace tiptoe
