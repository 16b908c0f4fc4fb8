#pragma once

#include "minigames/input.hpp"
#include "world/collision.hpp"

namespace tiptoe {

class SettingBinder;

/// A player's body and how it moves. A speed or height of 0 takes that move away.
struct PlayerSettings {
  double width = 0.6;
  double height = 1.8;
  double chest_height = 1;
  double crouch_chest_height = 0.6;
  double head_height = 1.62;
  double walk_speed = 4.317;
  double sprint_speed = 5.612;
  double crouch_speed = 1.3;
  double jump_height = 1.25;
  double step_height = 0.6;
  double gravity = 32;
  double max_fall_speed = 78.4;

  void declare(SettingBinder& bind);
  BodySize size() const { return {width, height}; }
  PlayerSettings hastened(double factor) const {
    PlayerSettings faster = *this;
    for (double* speed : {&faster.walk_speed, &faster.sprint_speed, &faster.crouch_speed})
      *speed *= factor;
    return faster;
  }
};

/// All that one step of movement reads and writes.
struct Body {
  Vec3 position{};
  double vertical_speed = 0;
  bool on_ground = false;
};

enum class Gait : std::uint8_t { walk, sprint, crouch };

/// Crouching wins over sprinting.
Gait gait_of(const PlayerSettings& player, const Input& input);

/// A body at rest, on the ground if there is some right under it.
Body body_at(const World& world, const PlayerSettings& player, Vec3 position);

/// Moves feet by a level stride: along walls, and up a ledge where that goes further.
void stride_over_ledges(const World& world, BodySize size, double step_height, Vec3 stride,
                        Vec3& feet);

/// One step of `seconds`. The client has a port of this, to predict its own player.
void move_body(const World& world, const PlayerSettings& player, const Input& input, double seconds,
               Body& body);

}  // namespace tiptoe
