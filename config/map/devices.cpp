#include "config/map/devices.hpp"

#include <fmt/format.h>

#include <glm/common.hpp>

#include "config/json/wording.hpp"
#include "config/map/limits.hpp"
#include "config/map/palette.hpp"
#include "config/map/solid.hpp"
#include "minigames/devices/wiring.hpp"
#include "minigames/stealth/stealth_rules.hpp"

namespace tiptoe::config {
namespace {

class DeviceReader {
 public:
  explicit DeviceReader(Map& map) : map_(map) {}

  void read(DeviceKind kind, const Field& entry) {
    const std::size_t mistakes = entry.diagnostics().count();
    Device device{kind};
    std::optional<BlockId> block;
    if (kind == DeviceKind::door) {
      block = read_door(entry, device);
    } else if (kind == DeviceKind::light) {
      read_light(entry, device);
    } else if (kind == DeviceKind::checkpoint) {
      device.position = entry.point().value_or(Vec3{});
    } else {
      read_switch(entry, device);
    }
    if (kind != DeviceKind::door)
      device.box.min = device.box.max = block_containing(device.position);

    const auto is_sound = [&] { return entry.diagnostics().count() == mistakes; };
    if (is_sound()) check_place(entry, device);
    if (is_sound() && block) place_door(entry, device.box, *block);
    // One with a mistake is kept too, or all that names it would be reported as well.
    placed_.push_back(is_sound());
    map_.devices.push_back(std::move(device));
  }

 private:
  std::optional<BlockId> read_door(const Field& entry, Device& door) const {
    entry.expect_object({"name", "from", "to", "block", "seconds"});
    read_name_and_time(entry, door);
    door.box = read_corners(entry);
    door.position = Vec3(door.box.min) + Vec3(door.box.size()) * Vec3(0.5, 0, 0.5);
    const BlockRegistry& blocks = map_.world.blocks();
    const auto block = entry["block"] ? read_block(entry["block"], blocks) : blocks.find("planks");
    if (block == air_block) entry["block"].reject_expecting("a block other than air");
    return block;
  }

  void read_light(const Field& entry, Device& light) const {
    entry.expect_object({"name", "position", "seconds"});
    read_name_and_time(entry, light);
    light.position = entry.required("position").point().value_or(Vec3{});
  }

  void read_name_and_time(const Field& entry, Device& device) const {
    const Field name = entry.required("name");
    device.name = name.text(max_name_bytes).value_or("");
    device.seconds = entry["seconds"].number(0, max_device_seconds).value_or(0);
    if (name.is(JsonKind::text) && std::ranges::count(map_.devices, device.name, &Device::name) > 0)
      name.reject(fmt::format("another door or light is named {}", quote(device.name)));
  }

  void read_switch(const Field& entry, Device& device) const {
    const bool is_key = device.kind == DeviceKind::key;
    std::vector<std::string_view> keys{"position", "opens"};
    if (!is_key) keys.emplace_back("puts_out");
    if (!entry.expect_object(keys)) return;
    device.position = entry.required("position").point().value_or(Vec3{});
    const std::size_t mistakes = entry.diagnostics().count();
    read_targets(entry["opens"], DeviceKind::door, device.targets);
    if (!is_key) read_targets(entry["puts_out"], DeviceKind::light, device.targets);
    if (!device.targets.empty() || entry.diagnostics().count() > mistakes) return;
    entry.reject(is_key ? R"(works nothing: name a door in "opens")"
                        : R"(works nothing: name a door in "opens" or a light in "puts_out")");
  }

  /// One name, or a list of them.
  void read_targets(const Field& field, DeviceKind kind, std::vector<int>& targets) const {
    std::vector<std::string_view> names;
    for (const Device& device : map_.devices) {
      if (device.kind == kind) names.push_back(device.name);
    }
    const auto first = std::ranges::find(map_.devices, kind, &Device::kind) - map_.devices.begin();
    for (const Field& item :
         field.is(JsonKind::list) ? field.items(max_devices_of_a_kind) : std::vector{field}) {
      const std::optional<std::string> name = item.text(max_name_bytes);
      if (!name) continue;
      if (const auto found = std::ranges::find(names, *name); found != names.end()) {
        targets.push_back(static_cast<int>(first + (found - names.begin())));
        continue;
      }
      item.reject(fmt::format("no {} is named {}; {}", device_kind_names[static_cast<int>(kind)],
                              quote(*name),
                              names.empty() ? "the map has none" : suggest(*name, names)));
    }
  }

  void check_place(const Field& entry, const Device& device) const {
    const BlockBox& bounds = map_.world.bounds();
    if (!bounds.contains(device.box.min) || !bounds.contains(device.box.max)) {
      return entry.reject(fmt::format("is outside the bounds, which run from {} to {}",
                                      position_text(bounds.min), position_text(bounds.max)));
    }
    for (std::size_t other = 0; other < map_.devices.size(); ++other) {
      const BlockBox& box = map_.devices[other].box;
      if (!placed_[other] || !box.overlaps(device.box)) continue;
      return entry.reject(fmt::format("overlaps {} in the block {}", path_of(map_, other),
                                      position_text(glm::max(box.min, device.box.min))));
    }
  }

  void place_door(const Field& entry, const BlockBox& box, BlockId block) {
    door_blocks_ += std::int64_t{box.size().x} * box.size().y * box.size().z;
    if (door_blocks_ <= max_door_blocks) return map_.world.fill(box, block);
    entry.reject(
        fmt::format("the doors up to here have over the limit of {} blocks", max_door_blocks));
  }

  Map& map_;
  std::vector<bool> placed_;  // By device.
  std::int64_t door_blocks_ = 0;
};

}  // namespace

void read_devices(const Field& object, Map& map) {
  DeviceReader reader(map);
  for (std::size_t kind = 0; kind < device_list_names.size(); ++kind) {
    for (const Field& entry : object[device_list_names[kind]].items(max_devices_of_a_kind)) {
      reader.read(static_cast<DeviceKind>(kind), entry);
    }
  }
  const Field height = object["put_back_below"];
  map.put_back_below = height.number(-World::max_coordinate, World::max_coordinate);
  const int bottom = map.world.bounds().min.y;
  if (map.put_back_below && *map.put_back_below <= bottom)
    height.reject_expecting(
        fmt::format("a height over {}, where the bounds end every fall", bottom));
}

}  // namespace tiptoe::config
