#include "minigames/stealth/stealth_rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "minigames/devices/wiring.hpp"

namespace tiptoe {
namespace {

std::string outside_bounds(std::string_view what, Vec3 position, const BlockBox& bounds) {
  return fmt::format("{} at {} is outside the bounds, which run from {} to {}", what,
                     position_text(position), position_text(bounds.min), position_text(bounds.max));
}

}  // namespace

std::optional<std::string> start_problem(const World& world, const PlayerSettings& player,
                                         std::string_view what, Vec3 feet) {
  if (!world.bounds().contains(block_containing(feet)))
    return outside_bounds(what, feet, world.bounds());
  if (body_fits(world, player.size(), feet)) return std::nullopt;
  return fmt::format(
      "{} at {} is inside a block or against the bounds: a player needs a space {} wide and {} "
      "high",
      what, position_text(feet), player.width, player.height);
}

std::optional<std::string> guard_problem(const World& world, const SightSettings& sight,
                                         std::size_t index, Vec3 position) {
  if (!world.bounds().contains(block_containing(position))) {
    return outside_bounds(fmt::format("guard {}", index), position, world.bounds());
  }
  const Vec3 eye = raised(position, sight.eye_height);
  if (!world.eighth_stops_sight(block_containing(2.0 * eye))) return std::nullopt;
  return fmt::format("the eye of guard {} at {} is inside a block of {}, so he would see nothing",
                     index, position_text(eye), world.type_at(block_containing(eye)).name);
}

GuardOverride override_of(const RoundSetup& setup, std::size_t guard) {
  return guard < setup.guards.size() ? setup.guards[guard] : GuardOverride{};
}

std::string position_text(Vec3 position) {
  return fmt::format("[{}, {}, {}]", position.x, position.y, position.z);
}

void StealthSettings::declare_common(SettingBinder& bind) {
  sight.declare(bind);
  meter.declare(bind);
  player.declare(bind);
  noise.declare(bind);
  objective.declare(bind);
  bind.number("round.limit_seconds", limit_seconds, {0.05, 86400}, "seconds",
              "A round that is not won by then is lost.");
  bind.added_later([&] {
    bind.number("device.reach", device_reach, {0.5, 100}, "blocks",
                "How near a player must be to a lever, a light, a key, its door or a checkpoint.");
    bind.flag("guard.notices_doors", guards_notice_doors,
              "The first guard to see that a door is open looks into it.");
  });
}

StealthRules::StealthRules(const StealthSettings& settings, std::shared_ptr<const Map> map,
                           Stage stage, ObjectiveKind usual_kind)
    : common_(settings), map_(std::move(map)), stage_(std::move(stage)) {
  stage_.player = settings.player;
  Night& night = common_.sight.night;
  for (const auto& [name, place] : map_->markers) {
    if (night.is_lantern(name)) night.lanterns.push_back(place);
  }
  if (night.has_fallen()) stage_.needed_packets.emplace_back("night");
  stage_.sight = common_.sight;
  stage_.device_reach = settings.device_reach;
  if (!map_->devices.empty()) {
    stage_.needed_packets.insert(stage_.needed_packets.end(),
                                 {"devices", "device_states", "block_changes"});
  }
  if (map_->has(DeviceKind::door)) {
    stage_.hints.insert(stage_.hints.begin(),
                        "A door opens to the lever, key or plate of its colour.");
  }
  stage_.lives = settings.stakes.lives;
  stage_.catch_price_seconds = settings.stakes.catch_price_seconds;
  stage_.par_seconds = settings.stakes.par_seconds;
  stage_.cage_seconds = settings.stakes.cage_seconds;
  if (settings.objective.any_order) stage_.needed_packets.emplace_back("objectives");
  stage_.objectives = map_->objectives;
  for (Objective& objective : stage_.objectives) {
    if (objective.kind == ObjectiveKind::usual) objective.kind = usual_kind;
  }
  stage_.objective_reach = settings.objective.reach;
  stage_.objective_seconds = settings.objective.hold_seconds;
  stage_.limit_seconds = settings.limit_seconds;
  stage_.meter_fill_seconds = settings.meter.fill_seconds;
}

std::vector<MapProblem> StealthRules::problems() const {
  const World& world = map_->world;
  std::vector<MapProblem> found;
  if (auto problem = start_problem(world, common_.player, "the spawn", map_->spawn)) {
    found.push_back({"spawn", *problem});
  }

  if (map_->guards.empty()) found.push_back({"guards", "this game needs at least one guard"});
  for (std::size_t index = 0; index < map_->guards.size(); ++index) {
    if (auto problem = guard_problem(world, common_.sight, index, map_->guards[index].position)) {
      found.push_back({fmt::format("guards[{}].position", index), *problem});
    }
  }

  if (map_->objectives.empty()) {
    found.push_back({"objectives", "this game needs at least one objective, or nobody can win"});
  }
  for (std::size_t index = 0; index < map_->objectives.size(); ++index) {
    const Vec3 position = map_->objectives[index].position;
    if (world.bounds().contains(block_containing(position))) continue;
    found.push_back({fmt::format("objectives[{}]", index),
                     outside_bounds("the objective", position, world.bounds())});
  }
  add_device_problems(found);
  return found;
}

void StealthRules::add_device_problems(std::vector<MapProblem>& found) const {
  const auto check_height = [&](std::string path, std::string_view what, Vec3 feet) {
    if (!map_->puts_back(feet)) return;
    found.push_back({std::move(path), fmt::format("{} at {} is under \"put_back_below\"", what,
                                                  position_text(feet))});
  };
  check_height("spawn", "the spawn", map_->spawn);
  for (std::size_t index = 0; index < map_->devices.size(); ++index) {
    const Device& device = map_->devices[index];
    if (device.kind != DeviceKind::checkpoint) continue;
    check_height(path_of(*map_, index), "the checkpoint", device.position);
    if (auto problem =
            start_problem(map_->world, common_.player, "the checkpoint", device.position))
      found.push_back({path_of(*map_, index), *problem, true});
  }
}

std::vector<MapProblem> StealthRules::unused_parts() const {
  const MapUse use = map_use();
  std::vector<MapProblem> found;
  for (std::size_t index = 0; index < map_->guards.size(); ++index) {
    const GuardPost& post = map_->guards[index];
    if (!use.patrols && !post.patrol.empty()) {
      found.push_back({fmt::format("guards[{}].patrol", index),
                       "is ignored: guards of this game type stay at their posts"});
    }
    if (!use.blocked_arcs && !post.blocked_arcs.empty()) {
      found.push_back({fmt::format("guards[{}].blocked_arcs", index),
                       "is ignored: guards of this game type do not sweep their gaze"});
    }
  }
  if (!map_->regions.empty()) found.push_back({"regions", "are ignored: only a script reads them"});
  if (map_->has(DeviceKind::light) && !common_.sight.night.has_fallen()) {
    found.push_back({"lights", "change nothing by day: set the game's night.dark_range"});
  }
  const std::string known = use.markers.empty() ? "no markers"
                                                : fmt::format("only the marker \"{}\"",
                                                              fmt::join(use.markers, "\" or \""));
  for (const auto& [name, place] : map_->markers) {
    if (std::ranges::find(use.markers, name) != use.markers.end()) continue;
    if (common_.sight.night.is_lantern(name)) continue;
    if (std::ranges::any_of(use.marker_prefixes,
                            [&name = name](auto prefix) { return name.starts_with(prefix); }))
      continue;
    found.push_back({"markers." + name, "is ignored: this game type reads " + known});
  }
  return found;
}

std::vector<std::string> StealthRules::meaning() const {
  const SightSettings& sight = common_.sight;
  std::vector<std::string> lines{
      fmt::format("a guard sees {} degrees to each side, up to {} blocks away",
                  sight.full_angle_deg / 2, sight.range),
      fmt::format("a walking player covers {:.1f} blocks while the meter fills",
                  common_.player.walk_speed * common_.meter.fill_seconds),
      fmt::format("a full meter empties after {:.1f} s out of sight", common_.meter.drain_seconds),
      fmt::format("the round is lost after {} s", common_.limit_seconds)};
  if (common_.stakes.lives > 0) {
    lines.push_back(fmt::format("the round is lost at catch {}", common_.stakes.lives));
  }
  if (sight.close_range > 0) {
    lines.push_back(fmt::format("no cover helps within {} blocks of a guard", sight.close_range));
  }
  if (sight.night.has_fallen()) {
    lines.push_back(fmt::format(
        "in the dark he sees {} blocks far, and the map's lanterns ({}) "
        "each light {} blocks round them",
        std::min(sight.range, sight.night.dark_range),
        sight_by_lights(stage_, *map_).night.lanterns.size(), sight.night.lantern_radius));
  }
  if (sight.mode == SightMode::falloff) {
    lines.push_back(fmt::format("half way out and half way to the edge, the meter takes {:.1f} s",
                                common_.meter.fill_seconds * 4));
  }
  return lines;
}

}  // namespace tiptoe
