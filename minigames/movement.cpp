#include "minigames/movement.hpp"

#include <algorithm>

#include "minigames/settings/binder.hpp"

namespace tiptoe {
namespace {

double speed_of(const PlayerSettings& player, Gait gait) {
  if (gait == Gait::crouch) return player.crouch_speed;
  return gait == Gait::sprint ? player.sprint_speed : player.walk_speed;
}

// Says whether anything was in the way.
bool slide(const World& world, BodySize size, Vec3& feet, Vec3 stride) {
  const bool stopped_x = sweep(world, size, feet, Axis::x, stride.x);
  const bool stopped_z = sweep(world, size, feet, Axis::z, stride.z);
  return stopped_x || stopped_z;
}

// The mean of the two speeds is exact under constant gravity, so a jump has one arc at any rate.
void fall(const World& world, const PlayerSettings& player, double seconds, Body& body) {
  const double speed =
      std::max(body.vertical_speed - player.gravity * seconds, -player.max_fall_speed);
  const double rise = (body.vertical_speed + speed) / 2 * seconds;
  const bool stopped = sweep(world, player.size(), body.position, Axis::y, rise);
  body.on_ground = stopped && rise < 0;
  body.vertical_speed = stopped ? 0 : speed;
}

}  // namespace

void PlayerSettings::declare(SettingBinder& bind) {
  constexpr Interval body_length{0.1, 32};
  constexpr Interval optional_speed{0, 200};
  bind.number("player.width", width, body_length, "blocks", "Width of a player's body.");
  bind.number("player.height", height, body_length, "blocks", "Height of a player's body.");
  bind.number("player.chest_height", chest_height, body_length, "blocks",
              "Height of the point that a guard must see.");
  bind.number("player.crouch_chest_height", crouch_chest_height, body_length, "blocks",
              "The same while crouching.");
  bind.number("player.head_height", head_height, body_length, "blocks",
              "Height of the point that the camera follows.");
  bind.number("player.walk_speed", walk_speed, {0.1, 200}, "blocks/s", "Walking speed.");
  bind.number("player.sprint_speed", sprint_speed, optional_speed, "blocks/s",
              "Sprinting speed. 0 turns sprinting off.");
  bind.number("player.crouch_speed", crouch_speed, optional_speed, "blocks/s",
              "Speed while crouching. 0 turns crouching off.");
  bind.number("player.jump_height", jump_height, {0, 64}, "blocks",
              "How high a jump goes. 0 turns jumping off.");
  bind.number("player.step_height", step_height, {0, 32}, "blocks",
              "The highest ledge that a player walks up without jumping.");
  bind.number("player.gravity", gravity, {0.1, 1000}, "blocks/s²", "How fast a fall speeds up.");
  bind.number("player.max_fall_speed", max_fall_speed, {1, 1000}, "blocks/s", "The fastest fall.");
}

Gait gait_of(const PlayerSettings& player, const Input& input) {
  if (input.crouch && player.crouch_speed > 0) return Gait::crouch;
  return input.sprint && player.sprint_speed > 0 ? Gait::sprint : Gait::walk;
}

Body body_at(const World& world, const PlayerSettings& player, Vec3 position) {
  constexpr double probe_blocks = 1e-6;
  Vec3 probe = position;
  return {.position = position,
          .on_ground = sweep(world, player.size(), probe, Axis::y, -probe_blocks)};
}

void stride_over_ledges(const World& world, BodySize size, double step_height, Vec3 stride,
                        Vec3& feet) {
  const Vec3 start = feet;
  if (!slide(world, size, feet, stride) || step_height == 0) return;

  Vec3 stepped = start;
  sweep(world, size, stepped, Axis::y, step_height);
  slide(world, size, stepped, stride);
  sweep(world, size, stepped, Axis::y, start.y - stepped.y);
  if (flat_distance(start, stepped) > flat_distance(start, feet)) feet = stepped;
}

void move_body(const World& world, const PlayerSettings& player, const Input& input, double seconds,
               Body& body) {
  if (input.jump && body.on_ground && player.jump_height > 0) {
    body.vertical_speed = std::sqrt(2 * player.gravity * player.jump_height);
    body.on_ground = false;
  }
  const double length = std::sqrt(input.move_x * input.move_x + input.move_z * input.move_z);
  if (length > 0) {
    const double scale = speed_of(player, gait_of(player, input)) * seconds / std::max(length, 1.0);
    stride_over_ledges(world, player.size(), body.on_ground ? player.step_height : 0,
                       {input.move_x * scale, 0, input.move_z * scale}, body.position);
  }
  fall(world, player, seconds, body);
}

}  // namespace tiptoe
