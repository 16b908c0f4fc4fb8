#include "config/game/model_reader.hpp"

#include <fmt/format.h>

#include "config/map/boxes.hpp"
#include "world/import/placement.hpp"
#include "world/import/read_structure.hpp"

namespace tiptoe::config {
namespace {

constexpr int max_voxel_edge = 64;

Result<std::vector<ColoredBox>> voxel_boxes_in(const std::filesystem::path& file) {
  const Result<structures::Structure> structure = structures::read_structure(file);
  if (!structure) return tl::unexpected(structure.error());
  if (std::max({structure->size.x, structure->size.y, structure->size.z}) > max_voxel_edge)
    return fail(fmt::format("a model may be up to {} voxels each way", max_voxel_edge));
  BlockRegistry registry;
  const auto blocks = define_blocks(*structure, translate_palette(*structure), registry);
  if (!blocks) return tl::unexpected(blocks.error());
  World voxels(registry, {{}, structure->size - 1});
  for_each_block(*structure, *blocks,
                 [&](BlockPos at, BlockId block, int /*entry*/) { voxels.set(at, block); });
  std::vector<ColoredBox> boxes;
  for (const auto& [box, block] : merged_boxes(voxels))
    boxes.push_back({box, registry[block].color});
  return boxes;
}

}  // namespace

std::vector<ColoredBox> read_voxel_model(const Field& field) {
  if (field.is(JsonKind::list)) {
    std::vector<ColoredBox> boxes;
    for (const Field& box : field.items(max_voxel_boxes)) {
      box.expect_object({"min", "max", "color"});
      boxes.push_back(
          {{box.required("min").block_pos().value_or(BlockPos{}),
            box.required("max").block_pos().value_or(BlockPos{})},
           static_cast<std::uint32_t>(box.required("color").integer(0, 0xffffff).value_or(0))});
    }
    return boxes;
  }
  const auto file = field.file_path();
  const auto boxes = file ? voxel_boxes_in(*file) : std::vector<ColoredBox>{};
  if (!boxes) field.reject(boxes.error().message);
  return boxes.value_or(std::vector<ColoredBox>{});
}

}  // namespace tiptoe::config
