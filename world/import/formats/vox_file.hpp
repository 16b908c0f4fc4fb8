#pragma once

#include <array>
#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "world/import/formats/formats.hpp"

namespace tiptoe::structures {

struct VoxModel {
  BlockPos size{};
  std::string_view voxels{};  ///< Four bytes each: x, y, z and a colour index from 1.
};

/// A turn or a flip that keeps the grid, and then a shift.
struct VoxTransform {
  std::array<int, 3> source_axis{0, 1, 2};
  WidePos sign{1};
  WidePos shift{0};

  WidePos turn(WidePos way) const {
    return sign * WidePos(way[source_axis[0]], way[source_axis[1]], way[source_axis[2]]);
  }
};

/// A transform, a group or a shape. Each uses the fields that it needs.
struct VoxNode {
  VoxTransform transform{};
  std::vector<int> children{};
  std::optional<int> model{};
  int layer = -1;
  bool hidden = false;
};

/// A MagicaVoxel file in its own axes, where z is up. It points into the file's bytes.
struct VoxFile {
  std::vector<VoxModel> models;
  std::array<std::uint32_t, 256> colors{};  ///< 0xRRGGBB, by colour index.
  std::set<int> glass_colors;
  std::map<int, VoxNode> nodes;  ///< The root is 0. An old file has none.
  std::set<int> hidden_layers;
  std::int64_t later_frames = 0;  ///< Of animations.
};

VoxFile parse_vox(std::string_view bytes);
Structure first_vox_model(const VoxFile& file);
Structure assemble_vox_scene(const VoxFile& file);

}  // namespace tiptoe::structures
