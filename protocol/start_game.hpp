#pragma once

#include "protocol/wire.hpp"

namespace tiptoe::protocol {

/// Exact, so that a client predicts the very path that the server computes.
struct Movement {
  double width = 0, height = 0, chest_height = 0, crouch_chest_height = 0, head_height = 0;
  double walk_speed = 0, sprint_speed = 0, crouch_speed = 0;
  double jump_height = 0, step_height = 0, gravity = 0, max_fall_speed = 0;

  auto fields() {
    return std::tie(width, height, chest_height, crouch_chest_height, head_height, walk_speed,
                    sprint_speed, crouch_speed, jump_height, step_height, gravity, max_fall_speed);
  }
};

struct Sight {
  double full_angle_deg = 0, range = 0, close_range = 0;
  std::uint8_t mode = 0;
  bool show_cone = false;
  double eye_height = 0;

  auto fields() {
    return std::tie(full_angle_deg, range, close_range, mode, show_cone, eye_height);
  }
};

struct ObjectiveInfo {
  Vec3 position{};
  std::uint8_t kind = 0;

  auto fields() { return std::tie(position, kind); }
};

struct StageInfo {
  Movement player{};
  Sight sight{};
  std::uint8_t guard_model = 0;
  double guard_width = 0, guard_height = 0;
  std::vector<ObjectiveInfo> objectives{};
  double objective_reach = 0, objective_seconds = 0;
  std::optional<Vec3> cage{};
  std::uint8_t framing = 0;
  double area_width = 0, area_depth = 0, limit_seconds = 0, meter_fill_seconds = 0;
  int noise_pips = 0;
  std::string meter_label{}, goal{};
  std::vector<std::string> hints{};

  auto fields() {
    return std::tie(player, sight, guard_model, guard_width, guard_height, objectives,
                    objective_reach, objective_seconds, cage, framing, area_width, area_depth,
                    limit_seconds, meter_fill_seconds, noise_pips, meter_label, goal, hints);
  }
};

struct BlockInfo {
  std::string name;
  bool stops_movement = false, stops_sight = false, creaks = false;
  std::uint8_t shape = 0;
  std::string texture{};
  std::uint32_t color = 0, top_color = 0;

  auto fields() {
    return std::tie(name, stops_movement, stops_sight, creaks, shape, texture, color, top_color);
  }
};

struct ArcInfo {
  double from_deg = 0, to_deg = 0;

  auto fields() { return std::tie(from_deg, to_deg); }
};

struct GuardInfo {
  Vec3 position{};
  std::vector<ArcInfo> blocked_arcs{};

  auto fields() { return std::tie(position, blocked_arcs); }
};

struct MapInfo {
  std::string hash;  ///< A client keeps its chunks for as long as this stays the same.
  BlockPos min{}, max{};
  Vec3 spawn{};
  std::vector<BlockInfo> blocks{};  ///< By id.
  std::vector<GuardInfo> guards{};

  auto fields() { return std::tie(hash, min, max, spawn, blocks, guards); }
};

/// All that stays the same through a round. Sent on joining, and when a round's rules differ from
/// the last one's.
struct StartGame {
  std::string name, title, description;
  std::uint32_t tick_rate = 0;
  StageInfo stage{};
  MapInfo map{};

  auto fields() { return std::tie(name, title, description, tick_rate, stage, map); }
};

struct BlockRun {
  std::uint32_t length = 0, block = 0;

  auto fields() { return std::tie(length, block); }
};

/// 4,096 blocks, where x runs fastest, then z, then y.
struct SectionRuns {
  int y = 0;
  std::vector<BlockRun> runs{};

  auto fields() { return std::tie(y, runs); }
};

/// A 16 by 16 column. Sections of nothing but air are left out.
struct Chunk {
  int x = 0, z = 0;
  std::vector<SectionRuns> sections{};

  auto fields() { return std::tie(x, z, sections); }
};

}  // namespace tiptoe::protocol
