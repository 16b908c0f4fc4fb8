#include <fmt/format.h>

#include <glm/common.hpp>

#include "world/import/formats/vox_file.hpp"

namespace tiptoe::structures {
namespace {

/// One model at one place in the scene.
struct VoxInstance {
  const VoxModel* model;
  VoxTransform transform;

  // A model turns about the grid point nearest below its middle. Doubling puts the centres of its
  // voxels on whole numbers. The result has y up and keeps its handedness.
  WidePos place(BlockPos voxel) const {
    const WidePos doubled_centre = 2 * (voxel - model->size / 2) + 1;
    const WidePos at = (transform.turn(doubled_centre) >> WidePos(1)) + transform.shift;
    return {at.x, at.z, -at.y};
  }
};

/// Calls `visit(position, colour index)` for each voxel of a model.
template <class Visitor>
void for_each_voxel(const VoxModel& model, Visitor visit) {
  for (ByteReader voxels(model.voxels, std::endian::little); !voxels.rest().empty();) {
    const BlockPos at{voxels.read<std::uint8_t>(), voxels.read<std::uint8_t>(),
                      voxels.read<std::uint8_t>()};
    const auto color = voxels.read<std::uint8_t>();
    if (!BlockBox{{}, model.size - 1}.contains(at)) {
      refuse(fmt::format("a voxel at {}, {}, {} is outside its model", at.x, at.y, at.z));
    }
    if (color != 0) visit(at, color);
  }
}

VoxTransform combine(const VoxTransform& outer, const VoxTransform& inner) {
  VoxTransform both{.sign = outer.turn(inner.sign), .shift = outer.turn(inner.shift) + outer.shift};
  for (int row = 0; row < 3; ++row)
    both.source_axis[row] = inner.source_axis[outer.source_axis[row]];
  return both;
}

/// Collects the visible instances. Nodes can be shared, so a small file can describe a vast scene.
struct SceneWalk {
  const VoxFile& file;
  std::vector<VoxInstance> instances{};
  std::int64_t voxels = 0;
  int visits = 0;
  int hidden = 0;

  void visit(int id, const VoxTransform& outer, int depth) {
    if (depth > limits::nesting) {
      refuse(
          fmt::format("its scene is nested more than {} deep, or holds itself", limits::nesting));
    }
    if (++visits > limits::scene_nodes) {
      refuse(fmt::format("its scene has more than the limit of {} nodes", limits::scene_nodes));
    }
    if (!file.nodes.contains(id)) refuse(fmt::format("its scene has no node {}", id));
    const VoxNode& node = file.nodes.at(id);
    if (node.hidden || file.hidden_layers.contains(node.layer)) {
      ++hidden;
      return;
    }
    const VoxTransform transform = combine(outer, node.transform);
    if (node.model) add(*node.model, transform);
    for (const int child : node.children) visit(child, transform, depth + 1);
  }

  void add(int model, const VoxTransform& transform) {
    if (model < 0 || model >= std::ssize(file.models)) {
      refuse(fmt::format("its scene uses model {}, which it does not have", model));
    }
    instances.push_back({&file.models[model], transform});
    voxels += std::ssize(file.models[model].voxels) / 4;
    if (voxels > limits::cells) {
      refuse(fmt::format("its scene has more than the limit of {} voxels", limits::cells));
    }
  }
};

Structure void_vox_structure(const VoxFile& file, WidePos size) {
  Structure structure = void_structure(Format::vox, size);
  for (int index = 0; index < std::ssize(file.colors); ++index) {
    structure.palette.push_back({fmt::format("index:{}", index),
                                 {{"color", fmt::format("{:06x}", file.colors[index])},
                                  {"material", file.glass_colors.contains(index) ? "glass" : ""}}});
  }
  return structure;
}

}  // namespace

Structure first_vox_model(const VoxFile& file) {
  Structure structure = void_vox_structure(file, file.models.front().size);
  for_each_voxel(file.models.front(), [&](BlockPos at, std::uint8_t color) {
    structure.cells[structure.index_of(at)] = color;
  });
  return structure;
}

Structure assemble_vox_scene(const VoxFile& file) {
  SceneWalk scene{file};
  // With no scene, the models are the frames of one animation.
  if (file.nodes.empty()) {
    scene.add(0, {});
  } else {
    scene.visit(0, {}, 1);
  }

  // Models are often much larger than what is drawn in them, so the box is that of the voxels.
  WidePos lowest(INT64_MAX);
  WidePos highest(INT64_MIN);
  for (const VoxInstance& instance : scene.instances) {
    for_each_voxel(*instance.model, [&](BlockPos at, std::uint8_t /*color*/) {
      lowest = glm::min(lowest, instance.place(at));
      highest = glm::max(highest, instance.place(at));
    });
  }
  if (lowest.x > highest.x) refuse("its scene has no visible voxel");

  Structure structure = void_vox_structure(file, highest - lowest + WidePos(1));
  for (const VoxInstance& instance : scene.instances) {
    for_each_voxel(*instance.model, [&](BlockPos at, std::uint8_t color) {
      structure.cells[structure.index_of(instance.place(at) - lowest)] = color;
    });
  }
  note_left_out(structure, "hidden objects", scene.hidden);
  note_left_out(structure, "animation frames after the first",
                file.nodes.empty() ? std::ssize(file.models) - 1 : file.later_frames);
  return structure;
}

}  // namespace tiptoe::structures
