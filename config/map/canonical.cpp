#include "config/map/canonical.hpp"

#include <fmt/format.h>

#include "config/json/wording.hpp"
#include "config/map/boxes.hpp"

// Best times are ranked by the hash of this text, so a change to its layout parts old from new.
namespace tiptoe::config {
namespace {

template <class Point>
std::string triple(Point point) {
  return fmt::format("[{},{},{}]", point.x, point.y, point.z);
}

template <class Items, class Write>
std::string joined(const Items& items, std::string_view separator, Write write) {
  std::string text;
  for (const auto& item : items) {
    if (!text.empty()) text += separator;
    text += write(item);
  }
  return text;
}

std::string palette_entry(const std::pair<const std::string_view, const BlockType*>& named) {
  const BlockType& type = *named.second;
  return fmt::format(
      R"({}:{{"stops_movement":{},"stops_sight":{},"creaks":{},"shape":"{}","texture":"{}",)"
      R"("color":"#{:06x}","top_color":"#{:06x}"}})",
      quote(type.name), type.stops_movement, type.stops_sight, type.creaks,
      block_shape_names[static_cast<std::size_t>(type.shape)], type.texture, type.color,
      type.top_color);
}

std::string palette_members(const BlockRegistry& blocks, const std::vector<FilledBox>& boxes) {
  std::map<std::string_view, const BlockType*> used;
  for (const FilledBox& filled : boxes) used[blocks[filled.block].name] = &blocks[filled.block];
  return joined(used, ",\n", palette_entry);
}

std::string objective_entry(const Objective& objective) {
  return fmt::format(R"({{"position":{},"kind":"{}"}})", triple(objective.position),
                     objective_kind_names[static_cast<std::size_t>(objective.kind)]);
}

std::string guard_entry(const GuardPost& guard) {
  const auto arc_entry = [](Arc arc) { return fmt::format("[{},{}]", arc.from_deg, arc.to_deg); };
  return fmt::format(R"({{"position":{},"yaw_deg":{},"patrol":[{}],"blocked_arcs":[{}]}})",
                     triple(guard.position), guard.yaw_deg + 0,
                     joined(guard.patrol, ",", triple<Vec3>),
                     joined(guard.blocked_arcs, ",", arc_entry));
}

}  // namespace

std::string map_to_json(const Map& map) {
  const BlockRegistry& blocks = map.world.blocks();
  const std::vector<FilledBox> boxes = merged_boxes(map.world);
  const auto fill_entry = [&](const FilledBox& filled) {
    return fmt::format(R"({{"from":{},"to":{},"block":{}}})", triple(filled.box.min),
                       triple(filled.box.max), quote(blocks[filled.block].name));
  };
  const auto marker_entry = [](const auto& marker) {
    return quote(marker.first) + ":" + triple(marker.second);
  };
  return fmt::format(R"({{"version":1,
"bounds":{{"min":{},"max":{}}},
"spawn":{},
"objectives":[{}],
"guards":[{}],
"markers":{{{}}},
"palette":{{
{}}},
"fills":[
{}]}})",
                     triple(map.world.bounds().min), triple(map.world.bounds().max),
                     triple(map.spawn), joined(map.objectives, ",\n", objective_entry),
                     joined(map.guards, ",\n", guard_entry), joined(map.markers, ",", marker_entry),
                     palette_members(blocks, boxes), joined(boxes, ",\n", fill_entry));
}

}  // namespace tiptoe::config
