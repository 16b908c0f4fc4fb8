#include "minigames/devices/machinery.hpp"

#include <utility>

#include "minigames/devices/wiring.hpp"

namespace tiptoe {
namespace {

struct DeviceSounds {
  std::string_view on;
  std::string_view off{};
};

/// By kind. A checkpoint sounds for one player alone.
constexpr auto device_sounds = std::to_array<DeviceSounds>(
    {{"door_open", "door_shut"}, {"light_out", "light_on"}, {"lever"}, {"plate"}, {"key"}});

}  // namespace

Machinery::Machinery(const Map& map, const Stage& stage, Pace pace, RoundState& state)
    : map_(map),
      stage_(stage),
      pace_(pace),
      state_(state),
      world_(map.world),
      sight_(sight_by_lights(stage, map)),
      memories_(map.devices.size()) {
  state_.devices.resize(map.devices.size());
}

void Machinery::tick(SeatSet free, SeatSet interacting) {
  const int count = static_cast<int>(map_.devices.size());
  for (int index = 0; index < count; ++index) follow_players(index, free, interacting);
  for (int index = 0; index < count && map_.devices[index].kind <= DeviceKind::light; ++index) {
    keep_time(index);
  }
}

SeatSet Machinery::at(const Device& device, SeatSet seats) const {
  for (std::size_t seat = 0; seat < state_.players.size(); ++seat) {
    if (seats[seat])
      seats[seat] = can_work(world(), stage_, device, state_.players[seat].body.position);
  }
  return seats;
}

void Machinery::follow_players(int index, SeatSet free, SeatSet interacting) {
  const Device& device = map_.devices[index];
  switch (device.kind) {
    case DeviceKind::door:
      return;
    case DeviceKind::light:
      if (at(device, free & interacting).any()) work(index, device.kind);
      return;
    case DeviceKind::lever:
      return follow_switch(index, at(device, free & interacting).any());
    case DeviceKind::plate:
      return follow_switch(index, at(device, free).any());
    case DeviceKind::key:
      return follow_key(index, free);
    case DeviceKind::checkpoint:
      return follow_checkpoint(index, at(device, free));
  }
}

// A lever stays down for as long as all that it did lasts.
void Machinery::follow_switch(int index, bool worked) {
  const Device& device = map_.devices[index];
  const auto is_active = [&](int each) { return state_.devices[each].active; };
  const bool stays_down = device.kind == DeviceKind::lever && is_active(index) &&
                          std::ranges::all_of(device.targets, is_active);
  set_active(index, worked || stays_down);
  if (!worked) return;
  for (const int target : device.targets) work(target, device.kind);
}

void Machinery::follow_key(int index, SeatSet free) {
  const Device& key = map_.devices[index];
  if (!state_.devices[index].active && at(key, free).none()) return;
  set_active(index, true);
  for (const int door : key.targets) {
    if (at(map_.devices[door], free).any()) work(door, key.kind);
  }
}

void Machinery::follow_checkpoint(int index, SeatSet near) {
  const Vec3 position = map_.devices[index].position;
  for (int seat = 0; seat < std::ssize(state_.players); ++seat) {
    if (!near[seat]) continue;
    // Who is near two has the nearer.
    const Vec3 feet = state_.players[seat].body.position;
    const std::optional<Vec3> held = checkpoint_of(seat);
    if (held && distance_between(feet, *held) <= distance_between(feet, position)) continue;
    forget_checkpoint(seat);
    state_.devices[index].active = true;
    state_.devices[index].seats |= std::uint64_t{1} << seat;
    state_.cues.push_back({Cue::Kind::sound, "checkpoint", position, seat});
  }
}

void Machinery::work(int target, DeviceKind by) {
  memories_[target].worked_tick = state_.tick;
  memories_[target].for_good |= by != DeviceKind::plate && map_.devices[target].seconds == 0;
  state_.devices[target].until_tick = 0;
  set_active(target, true);
}

// The time runs from when it was last worked.
void Machinery::keep_time(int target) {
  const Device& device = map_.devices[target];
  const Memory& memory = memories_[target];
  DeviceState& state = state_.devices[target];
  if (!state.active || memory.for_good || memory.worked_tick == state_.tick) return;
  state.until_tick = memory.worked_tick + pace_.ticks_in(device.seconds);
  if (state_.tick < state.until_tick) return;
  if (device.kind == DeviceKind::door && is_obstructed(device)) return;
  state.until_tick = 0;
  set_active(target, false);
}

bool Machinery::is_obstructed(const Device& door) const {
  const auto holds_player = [&](const PlayerState& player) {
    return player.present &&
           cells_of(stage_.player.size(), player.body.position).overlaps(door.box);
  };
  const auto holds_guard = [&](const GuardState& guard) {
    return cells_of(stage_.guard_size, guard.position).overlaps(door.box);
  };
  return std::ranges::any_of(state_.players, holds_player) ||
         std::ranges::any_of(state_.guards, holds_guard);
}

void Machinery::set_active(int index, bool active) {
  if (std::exchange(state_.devices[index].active, active) == active) return;
  const Device& device = map_.devices[index];
  const DeviceSounds& sounds = device_sounds[static_cast<std::size_t>(device.kind)];
  const std::string_view sound = active ? sounds.on : sounds.off;
  if (!sound.empty())
    state_.cues.push_back({Cue::Kind::sound, std::string(sound), device.position});

  if (device.kind == DeviceKind::light) sight_ = sight_by_lights(stage_, map_, state_.devices);
  if (device.kind != DeviceKind::door) return;
  device.box.for_each(
      [&](BlockPos at) { set_block(at, active ? air_block : map_.world.block_at(at)); });
}

void Machinery::set_block(BlockPos at, BlockId block) {
  const BlockId original = map_.world.block_at(at);
  const bool was_original = world().block_at(at) == original;
  const BlockChange change{at, block, block == original};
  if (!world_.set(change)) return;
  changed_blocks_ += static_cast<int>(was_original) - static_cast<int>(change.restores);
  state_.block_changes.push_back(change);
}

void Machinery::hold(int target, bool active) {
  memories_[target].for_good = active;
  memories_[target].worked_tick = state_.tick - 1 - pace_.ticks_in(map_.devices[target].seconds);
  if (active) set_active(target, true);
}

std::optional<Vec3> Machinery::checkpoint_of(int seat) const {
  for (std::size_t index = 0; index < map_.devices.size(); ++index) {
    if (SeatSet(state_.devices[index].seats)[seat]) return map_.devices[index].position;
  }
  return std::nullopt;
}

void Machinery::forget_checkpoint(int seat) {
  for (DeviceState& state : state_.devices) state.seats &= ~(std::uint64_t{1} << seat);
}

}  // namespace tiptoe
