#pragma once

#include "minigames/round_state.hpp"

namespace tiptoe {

/// A camera that circles a guard, on the player's side, to hold both of them and the objective.
struct OrbitCamera {
  double min_radius = 40;
  double radius_scale = 1.35;
  double height_scale = 0.4;
  double player_pull = 2;

  void declare(SettingBinder& bind);
  CameraDirective direct(const World& world, Vec3 guard, Vec3 eye, Vec3 player, Vec3 head,
                         Vec3 objective) const;
};

/// A camera behind and over a head, which looks along its gaze.
struct ShoulderCamera {
  double behind = 9;
  double above = 6;
  double ahead = 18;

  void declare(SettingBinder& bind);
  CameraDirective direct(Vec3 eye, double yaw_deg) const;
};

/// A high, tilted camera that looks along -z. It follows the player only where the map is larger
/// than its view.
struct OverheadCamera {
  double view_width = 170;
  double view_depth = 130;
  double tilt_deg = 60;
  double distance_scale = 1.1;
  bool follows_height = false;

  void declare(SettingBinder& bind);
  /// The size of what it shows of a map, on x and z.
  Vec3 view_of(const BlockBox& bounds) const;
  CameraDirective direct(const World& world, double floor_y, Vec3 player) const;
};

}  // namespace tiptoe
