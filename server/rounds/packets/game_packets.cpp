#include "server/rounds/packets/game_packets.hpp"

#include <algorithm>
#include <cassert>

#include "config/game/looks.hpp"
#include "protocol/chunks.hpp"
#include "protocol/codec.hpp"
#include "server/rounds/packets/enumerations.hpp"

namespace tiptoe::rounds {
namespace {

std::optional<Vec3> cage_of(const Stage& stage) {
  const auto cage = std::ranges::find(stage.props, "cage", &Prop::model);
  return cage == stage.props.end() ? std::nullopt : std::optional(cage->position);
}

protocol::Movement movement_of(const PlayerSettings& player) {
  return {.width = player.width,
          .height = player.height,
          .chest_height = player.chest_height,
          .crouch_chest_height = player.crouch_chest_height,
          .head_height = player.head_height,
          .walk_speed = player.walk_speed,
          .sprint_speed = player.sprint_speed,
          .crouch_speed = player.crouch_speed,
          .jump_height = player.jump_height,
          .step_height = player.step_height,
          .gravity = player.gravity,
          .max_fall_speed = player.max_fall_speed};
}

protocol::Sight sight_of(const SightSettings& sight) {
  return {.full_angle_deg = sight.full_angle_deg,
          .range = sight.range,
          .close_range = sight.close_range,
          .mode = on_wire(sight.mode),
          .show_cone = sight.show_cone,
          .eye_height = sight.eye_height};
}

protocol::StageInfo stage_info_of(const Stage& stage) {
  protocol::StageInfo info{
      .player = movement_of(stage.player),
      .sight = sight_of(stage.sight),
      .guard_model = on_wire(stage.guard_model),
      .guard_size = {.width = stage.guard_size.width, .height = stage.guard_size.height},
      .objective_reach = stage.objective_reach,
      .objective_seconds = stage.objective_seconds,
      .cage = cage_of(stage),
      .framing = on_wire(stage.framing),
      .area_width = stage.area_width,
      .area_depth = stage.area_depth,
      .limit_seconds = stage.limit_seconds,
      .meter_fill_seconds = stage.meter_fill_seconds,
      .noise_pips = stage.noise_pips,
      .meter_label = stage.meter_label,
      .goal = stage.goal,
      .hints = stage.hints};
  for (const Objective& objective : stage.objectives) {
    info.objectives.push_back({objective.position, on_wire(objective.kind)});
  }
  return info;
}

protocol::MapInfo map_info_of(const Map& map, const std::string& hash) {
  protocol::MapInfo info{hash, {map.world.bounds().min, map.world.bounds().max}, map.spawn};
  for (const BlockType& block : map.world.blocks().types()) {
    info.blocks.push_back({.name = block.name,
                           .stops_movement = block.stops_movement,
                           .stops_sight = block.stops_sight,
                           .creaks = block.creaks,
                           .shape = on_wire(block.rough_shape()),
                           .texture = block.texture,
                           .color = block.color,
                           .top_color = block.top_color});
  }
  for (const GuardPost& post : map.guards) {
    protocol::GuardInfo guard{post.position};
    for (const Arc& arc : post.blocked_arcs)
      guard.blocked_arcs.push_back({arc.from_deg, arc.to_deg});
    info.guards.push_back(std::move(guard));
  }
  return info;
}

protocol::StageDetails stage_details_of(const Stage& stage) {
  return {.still_visibility = stage.still_visibility,
          .guards_sleep = stage.guards_sleep,
          .lives = stage.lives,
          .catch_price_seconds = stage.catch_price_seconds,
          .par_seconds = stage.par_seconds,
          .cage_seconds = stage.cage_seconds,
          .throw_range = stage.throw_range,
          .guard_outfit = std::string(stage.guard_outfit)};
}

std::vector<protocol::VoxelBox> boxes_of(const std::vector<ColoredBox>& model) {
  std::vector<protocol::VoxelBox> boxes;
  boxes.reserve(model.size());
  for (const auto& [box, color] : model) boxes.push_back({box.min, box.max, color});
  return boxes;
}

protocol::ScriptDetails script_details_of(const Stage& stage) {
  protocol::ScriptDetails packet{stage.ranks_by_score};
  for (const auto& [name, model] : *stage.models) packet.models.push_back({name, boxes_of(model)});
  return packet;
}

protocol::GameLooks looks_of(const config::Looks& looks) {
  protocol::GameLooks packet{boxes_of(looks.guard)};
  for (const config::SoundFile& sound : looks.sounds)
    packet.sounds.push_back({sound.name, sound.url()});
  return packet;
}

protocol::Roles roles_of(const Stage& stage) {
  protocol::Roles packet;
  for (const Role& role : stage.roles) {
    packet.roles.push_back({.name = role.name,
                            .title = role.title,
                            .goal = role.goal,
                            .hints = role.hints,
                            .meter_label = role.meter_label,
                            .player = movement_of(role.player),
                            .controls = on_wire(role.controls),
                            .framing = on_wire(role.framing),
                            .aim_range = role.aim_range});
  }
  return packet;
}

protocol::BlockHalves halves_of(const World& world) {
  protocol::BlockHalves packet;
  for (const BlockType& block : world.blocks().types()) packet.halves.push_back(block.halves);
  return packet;
}

protocol::Devices devices_of(const Map& map, const Stage& stage) {
  protocol::Devices packet{stage.device_reach};
  for (const Device& device : map.devices) {
    const bool is_door = device.kind == DeviceKind::door;
    packet.devices.push_back({.kind = on_wire(device.kind),
                              .name = device.name,
                              .position = device.position,
                              .min = device.box.min,
                              .max = device.box.max,
                              .block = is_door ? map.world.block_at(device.box.min) : air_block,
                              .seconds = device.seconds,
                              .targets = device.targets});
  }
  return packet;
}

}  // namespace

std::vector<EncodedChunk> encode_chunks(const World& world) {
  std::vector<EncodedChunk> chunks;
  protocol::ChunkMaker maker(world);
  const BlockBox& sections = world.section_bounds();
  for (int x = sections.min.x; x <= sections.max.x; ++x) {
    for (int z = sections.min.z; z <= sections.max.z; ++z) {
      if (!world.is_loaded({x, z})) continue;
      chunks.push_back({{x, z}, protocol::encode(maker.chunk_at({x, z}))});
    }
  }
  return chunks;
}

protocol::StartGame start_game_of(const config::Game& game, int tick_rate) {
  return {game.name,
          game.title,
          game.description,
          static_cast<std::uint32_t>(tick_rate),
          stage_info_of(game.rules->stage()),
          map_info_of(*game.map, game.map_hash)};
}

std::vector<Detail> details_of(const config::Game& game) {
  std::vector<Detail> details;
  const auto add = [&]<class Packet>(const Packet& packet) {
    details.push_back({Packet::extension_kind, protocol::encode(packet)});
  };
  const Stage& stage = game.rules->stage();
  const Night& night = stage.sight.night;
  add(stage_details_of(stage));
  if (night.has_fallen())
    add(protocol::Night{night.dark_range, night.lantern_radius, night.lanterns});
  if (game.map->world.has_halves()) add(halves_of(game.map->world));
  if (!game.map->devices.empty()) add(devices_of(*game.map, stage));
  if (stage.is_scripted) add(script_details_of(stage));
  if (!stage.roles.empty()) add(roles_of(stage));
  if (game.looks) add(looks_of(*game.looks));
  return details;
}

protocol::Extensions extensions_needed_by(const config::Game& game) {
  const std::vector<std::string_view>& names = game.rules->stage().needed_packets;
  const protocol::Extensions needed = protocol::extensions_named(names);
  assert(needed.count() == names.size());
  return needed;
}

}  // namespace tiptoe::rounds
