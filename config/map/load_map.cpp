#include "config/map/load_map.hpp"

#include <fmt/format.h>

#include "config/files/sources.hpp"
#include "config/map/devices.hpp"
#include "config/map/limits.hpp"
#include "config/map/plan.hpp"

namespace tiptoe::config {
namespace {

constexpr Interval yaw_range{-max_yaw_deg, max_yaw_deg};

std::optional<BlockBox> read_bounds(const Field& field) {
  field.expect_object({"min", "max"});
  const auto min = field.required("min").block_pos();
  const auto max = field.required("max").block_pos();
  if (!min || !max) return std::nullopt;
  const BlockBox bounds{*min, *max};
  const BlockPos size = bounds.size();
  if (size.x < 1 || size.y < 1 || size.z < 1) {
    field["max"].reject_expecting("no less than \"min\" on each axis");
    return std::nullopt;
  }
  if (size.x > World::max_width || size.y > World::max_height || size.z > World::max_width) {
    field.reject(fmt::format("found {} by {} by {} blocks, expected at most {} by {} by {}", size.x,
                             size.y, size.z, World::max_width, World::max_height,
                             World::max_width));
    return std::nullopt;
  }
  return bounds;
}

Objective read_objective(const Field& field) {
  if (!field.is(JsonKind::object)) return {.position = field.point().value_or(Vec3{})};
  field.expect_object({"position", "kind"});
  return {
      .position = field.required("position").point().value_or(Vec3{}),
      .kind = static_cast<ObjectiveKind>(field["kind"].choice(objective_kind_names).value_or(0))};
}

void read_patrol_point(const Field& field, GuardPost& guard) {
  if (!field.is(JsonKind::object)) return guard.patrol.push_back(field.point().value_or(Vec3{}));
  field.expect_object({"position", "wait_seconds", "yaw_deg", "look_round"});
  constexpr double usual_seconds = 3;
  Pause pause{.yaw_deg = field["yaw_deg"].number(yaw_range.min, yaw_range.max),
              .looks_round = field["look_round"].flag().value_or(false)};
  if (pause.yaw_deg) pause.yaw_deg = wrap_degrees(*pause.yaw_deg);
  pause.seconds = field["wait_seconds"]
                      .number(0, max_device_seconds)
                      .value_or(pause.yaw_deg || pause.looks_round ? usual_seconds : 0);
  if (pause.seconds > 0) guard.pauses[guard.patrol.size()] = pause;
  guard.patrol.push_back(field.required("position").point().value_or(Vec3{}));
}

GuardPost read_guard(const Field& field) {
  field.expect_object({"position", "yaw_deg", "patrol", "blocked_arcs"});
  GuardPost guard;
  guard.position = field.required("position").point().value_or(Vec3{});
  guard.yaw_deg = wrap_degrees(field["yaw_deg"].number(yaw_range.min, yaw_range.max).value_or(0));
  for (const Field& point : field["patrol"].items(max_patrol_points))
    read_patrol_point(point, guard);
  for (const Field& arc : field["blocked_arcs"].items(max_blocked_arcs)) {
    const auto ends = arc.numbers(2, yaw_range, "[from_deg, to_deg]");
    if (ends) guard.blocked_arcs.push_back({ends->front(), ends->back()});
  }
  return guard;
}

void read_landmarks(const Field& object, Map& map) {
  map.spawn = object["spawn"].point().value_or(Vec3{});
  for (const Field& objective : object["objectives"].items(max_objectives)) {
    map.objectives.push_back(read_objective(objective));
  }
  for (const Field& guard : object["guards"].items(max_guards)) {
    map.guards.push_back(read_guard(guard));
  }
  for (const Field& marker : object["markers"].members(max_markers)) {
    map.markers.emplace(marker.key(), marker.point().value_or(Vec3{}));
  }
  for (const Field& region : object["regions"].members(max_regions)) {
    region.expect_object({"from", "to"});
    map.regions.emplace(region.key(), read_corners(region));
  }
  map.keeps_palette = object["keep_palette"].flag().value_or(false);
}

std::shared_ptr<const Map> build_map(const Field& object) {
  const std::size_t mistakes = object.diagnostics().count();
  const auto is_sound = [&] { return object.diagnostics().count() == mistakes; };
  if (!object.expect_file({"bounds", "palette", "prefabs", "fills", "spawn", "objectives", "guards",
                           "markers", "doors", "lights", "levers", "plates", "keys", "checkpoints",
                           "put_back_below", "regions", "keep_palette"})) {
    return nullptr;
  }
  const std::optional<BlockBox> bounds = read_bounds(object.required("bounds"));
  const Plan plan = read_plan(object);
  auto map = std::make_shared<Map>(Map{.world = World(plan.blocks, bounds.value_or(BlockBox{}))});
  read_landmarks(object, *map);
  if (is_sound()) paint(plan, map->world);
  if (bounds) read_devices(object, *map);
  // Chunks are shared by the map's hash, so their ids may depend on nothing that the hash leaves
  // out.
  map->world.number_blocks_by_name();
  return is_sound() ? map : nullptr;
}

Result<std::shared_ptr<const Map>> map_in(const Document& document, Diagnostics& diagnostics) {
  if (auto map = read_map(Field(document, diagnostics))) return map;
  return diagnostics.failure();
}

}  // namespace

std::shared_ptr<const Map> read_map(const Field& object) {
  try {
    return build_map(object);
  } catch (const std::bad_alloc&) {
    object.reject("ran out of memory while placing this map's blocks");
    return nullptr;
  }
}

Result<std::shared_ptr<const Map>> load_map(std::string_view name_or_path) {
  Diagnostics diagnostics;
  const SharedDocument document = open_argument("maps", name_or_path, diagnostics);
  if (!document) return diagnostics.failure();
  return map_in(*document, diagnostics);
}

Result<std::shared_ptr<const Map>> parse_map(std::string_view json, std::string name) {
  const Result<Document> document = Document::parse(json, std::move(name));
  if (!document) return tl::unexpected(document.error());
  Diagnostics diagnostics;
  return map_in(*document, diagnostics);
}

}  // namespace tiptoe::config
