#include "minigames/navigation/movers.hpp"

#include <utility>

#include <glm/common.hpp>

namespace tiptoe {
namespace {

using Trial = NavGraph::Trial;

constexpr double longest_move_seconds = 5;
constexpr double footing_blocks = 0.01;  // How near the ground feet stand on it.

bool has_footing(const World& world, BodySize size, Vec3 feet) {
  return sweep(world, size, feet, Axis::y, -footing_blocks);
}

std::optional<Trial> play_move(const World& world, const PlayerSettings& player, Pace pace,
                               Vec3 from, Vec3 target, bool jump) {
  const double stride = pace.per_tick(player.walk_speed);
  const double close_enough = stride / 50;
  Body body = body_at(world, player, from);
  Trial trial{.move = {.jump = jump}, .highest_y = from.y};
  do {
    if (trial.move.ticks == pace.ticks_in(longest_move_seconds)) return std::nullopt;
    const Body before = body;
    Input input = steer(body.position, target, stride);
    input.jump = jump && trial.move.ticks == 0;
    move_body(world, player, input, pace.per_tick(1), body);
    ++trial.move.ticks;
    trial.highest_y = std::max(trial.highest_y, body.position.y);
    if (!body.on_ground) continue;
    trial.move.creaks |= world.type_at(block_under(body.position)).creaks;

    // A walk that scrapes along a wall has a cleaner way round, by the places beside it.
    const double left = flat_distance(body.position, target);
    const double expected = std::max(0.0, flat_distance(before.position, target) - stride);
    if (before.on_ground && left > expected + close_enough) return std::nullopt;
  } while (!body.on_ground || flat_distance(body.position, target) > close_enough);
  trial.end_y = body.position.y;
  return trial;
}

/// Most moves are level, and a look at the room that they need settles those.
bool is_plainly_level(const World& world, BodySize size, Vec3 from, Vec3 target) {
  const Vec3 way = glm::abs(target - from);
  const Vec3 middle = (from + target) / 2.0;
  const bool has_room = way.x == way.z
                            ? body_fits(world, {size.width + way.x, size.height}, middle)
                            : body_fits(world, size, middle) && body_fits(world, size, target);
  return has_room && has_footing(world, size, middle) && has_footing(world, size, target);
}

bool is_diagonal(Vec3 from, Vec3 target) {
  return std::min(std::abs(target.x - from.x), std::abs(target.z - from.z)) > 0.5;
}

std::optional<Trial> climb_move(const World& world, const Climber& climber, Vec3 from,
                                Vec3 target) {
  if (is_diagonal(from, target)) return std::nullopt;
  constexpr double stride = 0.25;
  while (flat_distance(from, target) > footing_blocks) {
    const Vec3 before = std::exchange(from, climber.after_stride(world, from, target, stride));
    const double gain = flat_distance(before, target) - flat_distance(from, target);
    if (gain < std::min(stride, flat_distance(before, target)) - footing_blocks)
      return std::nullopt;
  }
  return Trial{.end_y = from.y, .highest_y = from.y};
}

}  // namespace

Input steer(Vec3 from, Vec3 target, double stride) {
  const double gap = flat_distance(from, target);
  if (gap == 0) return {};
  const Vec3 move = (target - from) / std::max(stride, gap);
  return {.move_x = std::round(move.x * Input::move_units) / Input::move_units + 0.0,
          .move_z = std::round(move.z * Input::move_units) / Input::move_units + 0.0};
}

NavGraph::Mover player_mover(const PlayerSettings& player, Pace pace) {
  return {player.size(), [player, pace](const World& world, Vec3 from, Vec3 target) {
            const auto walked = play_move(world, player, pace, from, target, false);
            if (walked || player.jump_height == 0 || is_diagonal(from, target)) return walked;
            return play_move(world, player, pace, from, target, true);
          }};
}

NavGraph::Mover untimed(NavGraph::Mover mover) {
  mover.attempt = [size = mover.size, attempt = mover.attempt](const World& world, Vec3 from,
                                                               Vec3 target) {
    if (!is_plainly_level(world, size, from, target)) return attempt(world, from, target);
    return std::optional(Trial{.end_y = from.y, .highest_y = from.y});
  };
  return mover;
}

Vec3 Climber::after_stride(const World& world, Vec3 feet, Vec3 target, double stride) const {
  Vec3 moved = feet;
  const Vec3 way = (target - feet) * (stride / std::max(stride, flat_distance(feet, target)));
  stride_over_ledges(world, size, step_height, way, moved);
  return sweep(world, size, moved, Axis::y, -step_height - footing_blocks) ? moved : feet;
}

bool Climber::can_stand(const World& world, Vec3 feet) const {
  return body_fits(world, size, feet) && has_footing(world, size, feet);
}

bool Climber::way_is_level_and_free(const World& world, Vec3 from, Vec3 to) const {
  if (std::abs(from.y - to.y) > footing_blocks) return false;
  const double spacing = std::max(0.5, size.width / 2);
  const BodySize with_room{size.width + spacing / 2, size.height};
  const int samples = 1 + floor_to_int(flat_distance(from, to) / spacing);
  for (int sample = 1; sample <= samples; ++sample) {
    Vec3 feet = glm::mix(from, to, static_cast<double>(sample) / samples);
    feet.y = from.y;
    if (!body_fits(world, sample == samples ? size : with_room, feet) ||
        !has_footing(world, {footing_blocks, size.height}, feet))
      return false;
  }
  return true;
}

NavGraph::Mover Climber::mover() const {
  return untimed({size, [climber = *this](const World& world, Vec3 from, Vec3 target) {
                    return climb_move(world, climber, from, target);
                  }});
}

}  // namespace tiptoe
