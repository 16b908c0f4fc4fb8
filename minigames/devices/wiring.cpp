#include "minigames/devices/wiring.hpp"

#include <fmt/format.h>

#include "minigames/stealth/objective.hpp"

namespace tiptoe {
namespace {

DoorSet doors_where(const Map& map, const auto& holds) {
  DoorSet doors = 0;
  for (int door = 0; door < std::ssize(map.devices); ++door) {
    if (map.devices[door].kind != DeviceKind::door) break;
    if (holds(door)) doors |= DoorSet{1} << door;
  }
  return doors;
}

}  // namespace

bool can_work(const World& world, const Stage& stage, const Device& device, Vec3 feet) {
  switch (device.kind) {
    case DeviceKind::door: {  // With its key: from beside it, or from on top of a hatch.
      const BodySize arms{stage.player.width + 2 * stage.device_reach, stage.player.height + 1};
      return cells_of(arms, raised(feet, -0.5)).overlaps(device.box);
    }
    case DeviceKind::plate: {
      const Vec3 way = feet - device.position;
      const double edge = (1 + stage.player.width) / 2;
      return std::abs(way.x) < edge && std::abs(way.z) < edge && std::abs(way.y) < 0.5;
    }
    case DeviceKind::checkpoint:
      return distance_between(feet, device.position) <= stage.device_reach;
    default:
      return within_reach(world, {.reach = stage.device_reach}, feet, stage.player.chest_height,
                          device.position);
  }
}

DoorSet doors_worked_by(const Map& map, const Device& device) {
  return doors_where(map, [&](int door) { return std::ranges::count(device.targets, door) > 0; });
}

DoorSet open_doors(const Map& map, std::span<const DeviceState> states) {
  return doors_where(map, [&](int door) { return states[door].active; });
}

DoorSet doors_within(const Map& map, const BlockBox& cells) {
  return doors_where(map, [&](int door) { return map.devices[door].box.overlaps(cells); });
}

World with_doors_open(const Map& map) {
  World world = map.world;
  for (const Device& device : map.devices) {
    if (device.kind == DeviceKind::door) world.fill(device.box, air_block);
  }
  return world;
}

SightSettings sight_by_lights(const Stage& stage, const Map& map,
                              std::span<const DeviceState> states) {
  SightSettings sight = stage.sight;
  for (std::size_t index = 0; index < map.devices.size(); ++index) {
    if (map.devices[index].kind != DeviceKind::light) continue;
    if (states.empty() || !states[index].active)
      sight.night.lanterns.push_back(map.devices[index].position);
  }
  return sight;
}

std::string path_of(const Map& map, std::size_t device) {
  const DeviceKind kind = map.devices[device].kind;
  const std::size_t first =
      std::ranges::find(map.devices, kind, &Device::kind) - map.devices.begin();
  return fmt::format("{}[{}]", device_list_names[static_cast<std::size_t>(kind)], device - first);
}

}  // namespace tiptoe
