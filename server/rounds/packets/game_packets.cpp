#include "server/rounds/packets/game_packets.hpp"

#include "protocol/chunks.hpp"
#include "protocol/codec.hpp"

namespace tiptoe::rounds {
namespace {

protocol::StageInfo stage_info_of(const Stage& stage) {
  const PlayerSettings& player = stage.player;
  const SightSettings& sight = stage.sight;
  protocol::StageInfo info{
      .player = {player.width, player.height, player.chest_height, player.crouch_chest_height,
                 player.head_height, player.walk_speed, player.sprint_speed, player.crouch_speed,
                 player.jump_height, player.step_height, player.gravity, player.max_fall_speed},
      .sight = {sight.full_angle_deg, sight.range, sight.close_range,
                static_cast<std::uint8_t>(sight.mode), sight.show_cone, sight.eye_height},
      .guard_model = static_cast<std::uint8_t>(stage.guard_model),
      .guard_width = stage.guard_size.width,
      .guard_height = stage.guard_size.height,
      .objective_reach = stage.objective_reach,
      .objective_seconds = stage.objective_seconds,
      .cage = stage.cage,
      .framing = static_cast<std::uint8_t>(stage.framing),
      .area_width = stage.area_width,
      .area_depth = stage.area_depth,
      .limit_seconds = stage.limit_seconds,
      .meter_fill_seconds = stage.meter_fill_seconds,
      .noise_pips = stage.noise_pips,
      .meter_label = stage.meter_label,
      .goal = stage.goal,
      .hints = stage.hints};
  for (const Objective& objective : stage.objectives) {
    info.objectives.push_back({objective.position, static_cast<std::uint8_t>(objective.kind)});
  }
  return info;
}

protocol::MapInfo map_info_of(const Map& map, const std::string& hash) {
  protocol::MapInfo info{hash, map.world.bounds().min, map.world.bounds().max, map.spawn};
  for (const BlockType& block : map.world.blocks().types()) {
    info.blocks.push_back({block.name, block.stops_movement, block.stops_sight, block.creaks,
                           static_cast<std::uint8_t>(block.shape), block.texture, block.color,
                           block.top_color});
  }
  for (const GuardPost& post : map.guards) {
    protocol::GuardInfo guard{post.position};
    for (const Arc& arc : post.blocked_arcs)
      guard.blocked_arcs.push_back({arc.from_deg, arc.to_deg});
    info.guards.push_back(std::move(guard));
  }
  return info;
}

}  // namespace

std::vector<EncodedChunk> encode_chunks(const World& world) {
  std::vector<EncodedChunk> chunks;
  const BlockBox& sections = world.section_bounds();
  for (int x = sections.min.x; x <= sections.max.x; ++x) {
    for (int z = sections.min.z; z <= sections.max.z; ++z) {
      if (!world.is_loaded({x, z})) continue;
      chunks.push_back({{x, z}, protocol::encode(protocol::chunk_of(world, {x, z}))});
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

}  // namespace tiptoe::rounds
