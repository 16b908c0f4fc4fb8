#include "config/map/canonical.hpp"

#include <fmt/format.h>

#include <utility>

#include "config/json/wording.hpp"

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

// What the format gained later is written only where it is used, so that older maps keep their
// hash.
std::string halves_member(Halves halves) {
  std::vector<std::string_view> names;
  for (std::size_t bit = 0; bit < half_names.size(); ++bit) {
    if ((halves >> bit & 1) != 0) names.push_back(half_names[bit]);
  }
  return names.empty() ? "" : fmt::format(R"(,"halves":[{}])", joined(names, ",", quote));
}

std::string palette_entry(const std::pair<const std::string_view, const BlockType*>& named) {
  const BlockType& type = *named.second;
  return fmt::format(
      R"({}:{{"stops_movement":{},"stops_sight":{},"creaks":{},"shape":"{}","texture":"{}",)"
      R"("color":"#{:06x}","top_color":"#{:06x}"{}}})",
      quote(type.name), type.stops_movement, type.stops_sight, type.creaks,
      block_shape_names[static_cast<std::size_t>(type.shape)], type.texture, type.color,
      type.top_color, halves_member(type.halves));
}

std::string palette_members(const Map& map, const std::vector<FilledBox>& boxes) {
  const BlockRegistry& blocks = map.world.blocks();
  std::map<std::string_view, const BlockType*> used;
  std::vector<bool> is_listed(blocks.types().size());
  for (const auto& [box, block] : boxes) {
    if (!is_listed[block]) used[blocks[block].name] = &blocks[block];
    is_listed[block] = true;
  }
  static const BlockRegistry built_in;
  for (const BlockType& type : blocks.types()) {
    if (map.keeps_palette && std::ranges::count(built_in.types(), type) == 0)
      used[type.name] = &type;
  }
  return joined(used, ",\n", palette_entry);
}

std::string objective_entry(const Objective& objective) {
  return fmt::format(R"({{"position":{},"kind":"{}"}})", triple(objective.position),
                     objective_kind_names[static_cast<std::size_t>(objective.kind)]);
}

std::string patrol_entry(const GuardPost& guard, std::size_t point) {
  const auto found = guard.pauses.find(point);
  if (found == guard.pauses.end()) return triple(guard.patrol[point]);
  const Pause& pause = found->second;
  return fmt::format(R"({{"position":{},"wait_seconds":{},"look_round":{}{}}})",
                     triple(guard.patrol[point]), pause.seconds, pause.looks_round,
                     pause.yaw_deg ? fmt::format(R"(,"yaw_deg":{})", *pause.yaw_deg + 0) : "");
}

std::string guard_entry(const GuardPost& guard) {
  const auto point_entry = [&](const Vec3& point) {
    return patrol_entry(guard, &point - guard.patrol.data());
  };
  const auto arc_entry = [](Arc arc) { return fmt::format("[{},{}]", arc.from_deg, arc.to_deg); };
  return fmt::format(R"({{"position":{},"yaw_deg":{},"patrol":[{}],"blocked_arcs":[{}]}})",
                     triple(guard.position), guard.yaw_deg + 0,
                     joined(guard.patrol, ",", point_entry),
                     joined(guard.blocked_arcs, ",", arc_entry));
}

std::string targets_member(const Map& map, const Device& device, std::string_view key,
                           DeviceKind kind) {
  std::vector<std::string_view> names;
  for (const int target : device.targets) {
    if (map.devices[target].kind == kind) names.push_back(map.devices[target].name);
  }
  return names.empty() ? "" : fmt::format(R"(,"{}":[{}])", key, joined(names, ",", quote));
}

std::string device_entry(const Map& map, const Device& device) {
  switch (device.kind) {
    case DeviceKind::door:
      return fmt::format(R"({{"name":{},"from":{},"to":{},"block":{},"seconds":{}}})",
                         quote(device.name), triple(device.box.min), triple(device.box.max),
                         quote(map.world.type_at(device.box.min).name), device.seconds);
    case DeviceKind::light:
      return fmt::format(R"({{"name":{},"position":{},"seconds":{}}})", quote(device.name),
                         triple(device.position), device.seconds);
    case DeviceKind::checkpoint:
      return triple(device.position);
    default:
      return fmt::format(R"({{"position":{}{}{}}})", triple(device.position),
                         targets_member(map, device, "opens", DeviceKind::door),
                         targets_member(map, device, "puts_out", DeviceKind::light));
  }
}

std::string optional_lines(const Map& map) {
  std::array<std::string, device_list_names.size()> lists;
  for (const Device& device : map.devices) {
    std::string& list = lists[static_cast<std::size_t>(device.kind)];
    list += (list.empty() ? "" : ",") + device_entry(map, device);
  }
  std::string lines;
  for (std::size_t kind = 0; kind < lists.size(); ++kind) {
    if (!lists[kind].empty())
      lines += fmt::format("\"{}\":[{}],\n", device_list_names[kind], lists[kind]);
  }
  if (map.put_back_below) lines += fmt::format("\"put_back_below\":{},\n", *map.put_back_below);
  const auto region_entry = [](const auto& region) {
    return fmt::format(R"({}:{{"from":{},"to":{}}})", quote(region.first),
                       triple(region.second.min), triple(region.second.max));
  };
  if (!map.regions.empty())
    lines += fmt::format("\"regions\":{{{}}},\n", joined(map.regions, ",", region_entry));
  if (map.keeps_palette) lines += "\"keep_palette\":true,\n";
  return lines;
}

// These are nearly all of a large map's text, so they are written in place.
void append_fills(std::string& text, const World& world, const std::vector<FilledBox>& boxes) {
  constexpr std::size_t usual_line_bytes = 72;
  text.reserve(text.size() + (boxes.size() + 1) * usual_line_bytes);
  std::vector<std::string> names;
  for (const BlockType& type : world.blocks().types()) names.push_back(quote(type.name));
  const char* separator = "";
  for (const auto& [box, block] : boxes) {
    fmt::format_to(std::back_inserter(text),
                   R"({}{{"from":[{},{},{}],"to":[{},{},{}],"block":{}}})",
                   std::exchange(separator, ",\n"), box.min.x, box.min.y, box.min.z, box.max.x,
                   box.max.y, box.max.z, names[block]);
  }
}

}  // namespace

std::string map_to_json(const Map& map) { return map_to_json(map, merged_boxes(map.world)); }

std::string map_to_json(const Map& map, const std::vector<FilledBox>& boxes) {
  const auto marker_entry = [](const auto& marker) {
    return quote(marker.first) + ":" + triple(marker.second);
  };
  std::string text = fmt::format(
      R"({{"version":1,
"bounds":{{"min":{},"max":{}}},
"spawn":{},
"objectives":[{}],
"guards":[{}],
"markers":{{{}}},
{}"palette":{{
{}}},
"fills":[
)",
      triple(map.world.bounds().min), triple(map.world.bounds().max), triple(map.spawn),
      joined(map.objectives, ",\n", objective_entry), joined(map.guards, ",\n", guard_entry),
      joined(map.markers, ",", marker_entry), optional_lines(map), palette_members(map, boxes));
  append_fills(text, map.world, boxes);
  text += "]}";
  return text;
}

}  // namespace tiptoe::config
