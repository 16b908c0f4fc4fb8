#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "world/geometry.hpp"

namespace tiptoe {

/// A map lists its devices in this order.
enum class DeviceKind : std::uint8_t { door, light, lever, plate, key, checkpoint };
inline constexpr auto device_kind_names =
    std::to_array<std::string_view>({"door", "light", "lever", "plate", "key", "checkpoint"});
/// What a map file calls the list of each.
inline constexpr auto device_list_names =
    std::to_array<std::string_view>({"doors", "lights", "levers", "plates", "keys", "checkpoints"});

/// A moving part of a map. Levers, plates and keys are switches, which work doors and lights.
struct Device {
  DeviceKind kind = DeviceKind::door;
  std::string name{};          ///< Of a door or a light.
  Vec3 position{};             ///< The middle of its base.
  BlockBox box{};              ///< A door's blocks, which the map holds shut.
  double seconds = 0;          ///< How long a door stays open or a light out. 0 is no limit.
  std::vector<int> targets{};  ///< Of a switch, by index among the map's devices.
};

struct DeviceState {
  bool active = false;      ///< Open, put out, pulled, pressed, taken or reached.
  int until_tick = 0;       ///< When a door shuts or a light comes back, once that is known.
  std::uint64_t seats = 0;  ///< A bit for each who is sent back to this checkpoint.

  bool operator==(const DeviceState&) const = default;
};

/// Some of a map's doors: a bit for each, by its index.
using DoorSet = std::uint64_t;
inline constexpr std::size_t max_devices_of_a_kind = 64;

}  // namespace tiptoe
