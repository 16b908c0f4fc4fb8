#pragma once

#include <span>

#include "minigames/stage.hpp"

// What a round and the tools both ask about a map's devices.
namespace tiptoe {

/// Whether a player there works a device: by being there or, at a lever or a light, by interact.
bool can_work(const World& world, const Stage& stage, const Device& device, Vec3 feet);

/// The doors among a switch's targets.
DoorSet doors_worked_by(const Map& map, const Device& device);
DoorSet open_doors(const Map& map, std::span<const DeviceState> states);
/// The doors that have a block in `cells`.
DoorSet doors_within(const Map& map, const BlockBox& cells);
World with_doors_open(const Map& map);

/// The stage's sight, with a lantern for each light that is not put out. With no states none is.
SightSettings sight_by_lights(const Stage& stage, const Map& map,
                              std::span<const DeviceState> states = {});

/// Where a device is in its map's file, such as "levers[1]".
std::string path_of(const Map& map, std::size_t device);

}  // namespace tiptoe
