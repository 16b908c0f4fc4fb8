// What a script can ask of the map, and do to its blocks and devices.

#include "minigames/script/call.hpp"

#include <glm/common.hpp>

namespace tiptoe::script {
namespace {

constexpr std::int64_t steps_per_block = 40;

BlockId placeable_type(Call& call) {
  const World& world = call.round.rules.map().world;
  const BlockId block = call.block_type();
  if (world.blocks()[block].halves != 0 && !world.has_halves())
    call.reject("the map must hold some half block or stairs for a script to place one");
  return block;
}

int named_device(Call& call) {
  const std::vector<Device>& devices = call.round.rules.map().devices;
  const auto found = std::ranges::find(devices, call.text(budget::text_bytes), &Device::name);
  if (found == devices.end() || found->kind > DeviceKind::light)
    call.reject("the map has no such door or light");
  return static_cast<int>(found - devices.begin());
}

int call_block(Call& call) {
  return call.give(std::string_view(call.round.world().type_at(call.block()).name));
}

int call_set_block(Call& call) {
  const BlockPos at = call.block();
  const BlockId block = placeable_type(call);
  call.charge(steps_per_block);
  if (call.has_next())
    return call.give(call.add_timer(
        {.due_tick = call.round.clock() + call.ticks(), .action = Timer::SetBlock{at, block}}));
  call.round.set_block(at, block);
  return 0;
}

int call_fill(Call& call) {
  const BlockPos from = call.block();
  const BlockPos to = call.block();
  const BlockId block = placeable_type(call);
  const BlockBox& bounds = call.round.world().bounds();
  const BlockBox asked = BlockBox::between(from, to);
  const BlockBox box{glm::max(asked.min, bounds.min), glm::min(asked.max, bounds.max)};
  const BlockPos size = glm::max(box.size(), 0);
  call.charge(steps_per_block * size.x * size.y * size.z);
  if (size.x == 0 || size.y == 0 || size.z == 0) return 0;
  box.for_each([&](BlockPos at) { call.round.set_block(at, block); });
  return 0;
}

int call_marker(Call& call) {
  const auto& markers = call.round.rules.map().markers;
  const auto found = markers.find(call.text(budget::text_bytes));
  return found == markers.end() ? 0 : call.give(found->second);
}

int call_is_inside(Call& call) {
  const BlockPos feet = block_containing(call.now().players[call.seat()].body.position);
  const auto& regions = call.round.rules.map().regions;
  const auto found = regions.find(call.text(budget::text_bytes));
  if (found == regions.end()) call.reject("the map has no such region");
  return call.give(found->second.contains(feet));
}

int call_is_active(Call& call) { return call.give(call.now().devices[named_device(call)].active); }

int call_set_active(Call& call) {
  const int device = named_device(call);
  const BlockPos size = call.round.rules.map().devices[device].box.size();
  call.charge(steps_per_block * size.x * size.y * size.z);
  call.round.machinery().hold(device, call.flag());
  return 0;
}

int call_checkpoint(Call& call) {
  const int seat = call.seat();
  const std::vector<Device>& devices = call.round.rules.map().devices;
  int number = 0;
  for (std::size_t index = 0; index < devices.size(); ++index) {
    if (devices[index].kind == DeviceKind::checkpoint) ++number;
    if (SeatSet(call.now().devices[index].seats)[seat]) return call.give(number);
  }
  return call.give(0);
}

}  // namespace

std::span<const Method> world_methods() {
  static constexpr auto all = std::to_array<Method>({
      {"block", "x: number, y: number, z: number", "string",
       "The name of the block that holds the point.", method<call_block>},
      {"set_block", "x: number, y: number, z: number, block: string, after_seconds?: number",
       "integer?",
       "A built-in type, or one of the map's palette. A point out of bounds is passed over. A "
       "change that waits is a timer, and gives its handle.",
       method<call_set_block>},
      {"fill",
       "x: number, y: number, z: number, to_x: number, to_y: number, to_z: number, block: string",
       "", "The same at once for a box, with both corners.", method<call_fill>},
      {"marker", "name: string", "number?, number?, number?",
       "Where one of the map's `markers` is, or nil if it has none of that name.",
       method<call_marker>},
      {"is_inside", "player: integer, region: string", "boolean",
       "Whether their feet are in one of the map's `regions`.", method<call_is_inside>},
      {"is_active", "name: string", "boolean", "Whether that door is open, or that light is out.",
       method<call_is_active>},
      {"set_active", "name: string, active: boolean", "",
       "Opens a door or puts out a light. With false, it comes back as soon as it can.",
       method<call_set_active>},
      {"checkpoint", "player: integer", "integer",
       "Which of the map's `checkpoints` they are sent back to, from 1, or 0 for the spawn.",
       method<call_checkpoint>},
  });
  return all;
}

}  // namespace tiptoe::script
