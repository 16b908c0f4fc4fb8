#include "server/rounds/recording/checksum.hpp"

#include <bit>

namespace tiptoe::replay {
namespace {

class StateMixer {
 public:
  template <class... Values>
  void add(const Values&... values) {
    (mix(values), ...);
  }
  std::uint32_t result() const { return static_cast<std::uint32_t>(hash_ * spread >> 32); }

 private:
  static constexpr std::uint64_t spread = 0x9e3779b97f4a7c15;

  void mix(std::uint64_t bits) { hash_ = std::rotl((hash_ ^ bits) * spread, 29); }
  void mix(int number) { mix(static_cast<std::uint64_t>(number)); }
  // Adding 0 turns -0 into 0, which no rule tells apart.
  void mix(double number) { mix(std::bit_cast<std::uint64_t>(number + 0.0)); }
  void mix(const Vec3& point) { add(point.x, point.y, point.z); }

  std::uint64_t hash_ = spread;
};

int small_facts(const PlayerState& player) {
  int facts = static_cast<int>(player.gait) << 4 | static_cast<int>(player.sight.rule);
  for (const bool fact :
       {player.out, player.sheltered, player.moving, player.working, player.body.on_ground}) {
    facts = facts << 1 | static_cast<int>(fact);
  }
  return facts;
}

}  // namespace

std::uint32_t state_checksum(const RoundState& state) {
  StateMixer mixer;
  // How far a script had got in the tick that it failed is no part of the round.
  if (!state.fault.empty()) {
    mixer.add(state.tick);
    return mixer.result();
  }
  mixer.add(state.tick, static_cast<int>(state.outcome), state.winner, state.objectives_done,
            state.objective_progress);
  for (int seat = 0; seat < std::ssize(state.players); ++seat) {
    const PlayerState& player = state.players[seat];
    if (!player.present) continue;
    mixer.add(seat, small_facts(player), player.body.position, player.body.vertical_speed,
              player.yaw_deg, player.teleports, player.catches, player.sight.weight, player.seen_by,
              player.meter, player.camera.position, player.camera.facing);
  }
  for (const GuardState& guard : state.guards) {
    mixer.add(guard.position, guard.yaw_deg, static_cast<int>(guard.pose), guard.noise_count);
  }
  if (state.stakes)
    mixer.add(state.stakes->lives_left, state.stakes->price_seconds, state.stakes->wariness);
  for (const ObjectiveState& objective : state.objectives)
    mixer.add(static_cast<int>(objective.status), objective.progress);
  for (const Thing& thing : state.things)
    mixer.add(thing.position, static_cast<int>(thing.state), thing.holder);
  for (const DeviceState& device : state.devices)
    mixer.add(static_cast<int>(device.active), device.until_tick, device.seats);
  // Not its id, which a new built-in type may shift.
  for (const BlockChange& change : state.block_changes)
    mixer.add(Vec3(change.at), static_cast<int>(change.block == air_block));
  for (const Standing& standing : state.standings) {
    mixer.add(standing.team, standing.score, standing.speed, static_cast<int>(standing.won),
              standing.role, static_cast<int>(standing.settled));
  }
  for (const Event& event : state.events) {
    mixer.add(static_cast<int>(event.type), event.player, event.guard, event.position);
  }
  return mixer.result();
}

}  // namespace tiptoe::replay
