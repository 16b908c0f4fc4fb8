#include "server/rounds/bots/move_graph.hpp"

#include "protocol/actors.hpp"

namespace tiptoe::bots {
namespace {

constexpr double longest_move_seconds = 5;

// Places lie on half blocks at the finest, so 20 bits hold each coordinate.
std::int64_t place_key(Vec3 position) {
  const auto part = [](double value) { return std::llround(value * 2) & 0xfffff; };
  return (part(position.x) << 40) | (part(position.y) << 20) | part(position.z);
}

}  // namespace

Input steer(Vec3 from, Vec3 target, double stride) {
  const Vec3 move = (target - from) / std::max(stride, flat_distance(from, target));
  return {.move_x = std::round(move.x * protocol::move_units) / protocol::move_units + 0.0,
          .move_z = std::round(move.z * protocol::move_units) / protocol::move_units + 0.0};
}

MoveGraph::MoveGraph(const Map& map, const PlayerSettings& player, Pace pace)
    : world_(map.world),
      player_(player),
      pace_(pace),
      pitch_(std::max(1.0, std::floor(player.width / 2))),
      places_{map.spawn} {
  for (int place = 0; place < size(); ++place) explore(place);
}

int MoveGraph::step_ticks() const {
  return static_cast<int>(std::ceil(pitch_ / pace_.per_tick(player_.walk_speed)));
}

Input MoveGraph::input_for(const Move& move, int tick, Vec3 from) const {
  Input input = steer(from, position(move.to), pace_.per_tick(player_.walk_speed));
  input.jump = move.jump && tick == 0;
  return input;
}

void MoveGraph::explore(int place) {
  moves_.emplace_back();
  const double offset = player_.size().lattice_offset();
  const auto snap = [&](double value) {
    return std::round((value - offset) / pitch_) * pitch_ + offset;
  };
  const Vec3 middle{snap(places_[place].x), 0, snap(places_[place].z)};
  for (int z = -1; z <= 1; ++z) {
    for (int x = -1; x <= 1; ++x) {
      if (x == 0 && z == 0 && place != spawn) continue;
      const Vec3 target = middle + Vec3{x, 0, z} * pitch_;
      const bool can_jump = player_.jump_height > 0 && (x == 0 || z == 0);
      if (!try_move(place, target, false) && can_jump) try_move(place, target, true);
    }
  }
}

bool MoveGraph::try_move(int place, Vec3 target, bool jump) {
  const double stride = pace_.per_tick(player_.walk_speed);
  const double close_enough = stride / 50;
  Body body = body_at(world_, player_, places_[place]);
  Move move{.jump = jump};
  do {
    if (move.ticks == pace_.ticks_in(longest_move_seconds)) return false;
    const Body before = body;
    Input input = steer(body.position, target, stride);
    input.jump = jump && move.ticks == 0;
    move_body(world_, player_, input, pace_.per_tick(1), body);
    ++move.ticks;
    if (!body.on_ground) continue;
    move.creaks |= world_.type_at(block_under(body.position)).creaks;

    // A walk that scrapes along a wall has a cleaner way round, by the places beside it.
    const double left = flat_distance(body.position, target);
    const double expected = std::max(0.0, flat_distance(before.position, target) - stride);
    if (before.on_ground && left > expected + close_enough) return false;
  } while (!body.on_ground || flat_distance(body.position, target) > close_enough);

  target.y = body.position.y;
  const std::int64_t key = place_key(target);
  if (!place_by_key_.contains(key)) {
    if (cut_short()) return false;
    place_by_key_[key] = size();
    places_.push_back(target);
  }
  move.to = place_by_key_[key];
  moves_[place].push_back(move);
  return true;
}

}  // namespace tiptoe::bots
