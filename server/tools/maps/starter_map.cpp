#include "server/tools/maps/starter_map.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "minigames/movement.hpp"
#include "minigames/navigation/path_search.hpp"
#include "world/import/placement.hpp"

namespace tiptoe::maps {
namespace {

using structures::Structure;

constexpr int structure_front_z = 18;  // Well clear of the cat's close range.
constexpr int verge_blocks = 8;        // Between the structure and the bounds.
constexpr int meadow_reach = 32;       // From the cat, on each side.
constexpr int least_headroom = 12;

constexpr std::string_view starter_map_text =
    R"(// A first level round a structure. Change anything, then run `tiptoe check` on the config folder.
{{
  "version": 1,
  "bounds": {{ "min": [{west}, -1, {north}], "max": [{east}, {top}, {south}] }},
  "spawn": [0.5, 0, -26.5],
  // The ropes, in order. The second is as far into the structure as a player can walk.
  "objectives": [[-24.5, 0, 3.5], [{rope_x}, 0, {rope_z}], [25.5, 0, 3.5]],
  "guards": [{{ "position": [0.5, 0, 0.5], "yaw_deg": 180 }}],
  "markers": {{ "cage": [7.5, 4, -26.5] }},

  "prefabs": {{
    "bush": [{{ "shape": "sphere", "center": [0, 0, 0], "radius": 2.6, "half": "upper", "block": "bush" }}]
  }},
  "fills": [
    {{ "from": [{west}, -1, {north}], "to": [{east}, -1, {south}], "block": "grass" }},
    // The bare earth is the cat's close range, where no cover helps.
    {{ "shape": "cylinder", "base": [0, -1, 0], "radius": 10, "height": 1, "block": "path" }},
    {{ "structure": "{path}", "at": [{at_x}, {at_y}, {at_z}], "rotation_deg": 0, "skip_air": true }},
    // This wall hides the spawn.
    {{ "from": [-3, 0, -25], "to": [3, 1, -25], "block": "mossy_stone" }},
    {{ "prefab": "bush", "at": [[-15, 0, -19], [-20, 0, -4], [-16, 0, 11], [16, 0, 11], [20, 0, -4], [15, 0, -19]] }}
  ]
}}
)";

struct Siting {
  BlockPos at;  ///< Of the structure's lowest corner.
  Vec3 rope;
  double rope_to_middle_blocks;
};

/// Puts the rope as near to the structure's middle as a player can walk from the meadow.
Siting site_at(const Structure& structure, const structures::BlockChoices& blocks,
               const BlockRegistry& registry, BlockPos at) {
  const PlayerSettings player;
  const BlockPos far_corner = at + structure.size;
  const BlockBox ground{{at.x - 1, -1, at.z - 1}, {far_corner.x, -1, far_corner.z}};
  World world(registry, {ground.min, raised(ground.max, 1 + player.height)});
  world.fill(ground, *registry.find("grass"));
  for_each_block(structure, blocks, [&](BlockPos offset, BlockId block) {
    if (block != air_block) world.set(at + offset, block);
  });

  const FloorPlan plan(world, player.size(), 0);
  const Vec3 to_block_centre{0.5, 0, 0.5};
  const Vec3 middle = Vec3(at + structure.size / 2) + to_block_centre;
  PathSearch search(plan, raised(ground.min, 1) + to_block_centre, middle, 0);
  search.advance(World::max_width * World::max_width);
  const Vec3 rope = search.corners().back();
  return {at, rope, flat_distance(rope, middle)};
}

}  // namespace

Result<std::string> starter_map(const Structure& structure, std::string_view structure_path) {
  BlockRegistry registry;
  const auto blocks = define_blocks(structure, translate_palette(structure), registry);
  if (!blocks) return tl::unexpected(blocks.error());

  const BlockPos size = structure.size;
  const BlockPos on_grass{-size.x / 2, 0, structure_front_z};
  const int half_width = std::max(meadow_reach, size.x / 2 + verge_blocks);
  const BlockBox bounds{{-half_width, -1, -meadow_reach},
                        {half_width, std::max(least_headroom, size.y + 1),
                         std::max(meadow_reach, on_grass.z + size.z + verge_blocks)}};
  const BlockPos needed = bounds.size();
  if (std::max(needed.x, needed.z) > World::max_width || needed.y > World::max_height) {
    return fail(fmt::format(
        "with a meadow round it the map would be {0} x {1} x {2}, and the limit is {3} x {4} x {3}",
        needed.x, needed.y, needed.z, World::max_width, World::max_height));
  }

  // A building with a floor of its own can be walked into only when that floor is sunk level with
  // the meadow.
  const Siting standing = site_at(structure, *blocks, registry, on_grass);
  const Siting sunk = site_at(structure, *blocks, registry, on_grass - BlockPos(0, 1, 0));
  const bool sink = size.y > 1 && sunk.rope_to_middle_blocks < standing.rope_to_middle_blocks;
  const BlockPos at = sink ? sunk.at : standing.at;
  const Vec3 rope = sink ? sunk.rope : standing.rope;
  return fmt::format(fmt::runtime(starter_map_text), fmt::arg("path", structure_path),
                     fmt::arg("west", bounds.min.x), fmt::arg("east", bounds.max.x),
                     fmt::arg("north", bounds.min.z), fmt::arg("south", bounds.max.z),
                     fmt::arg("top", bounds.max.y), fmt::arg("at_x", at.x), fmt::arg("at_y", at.y),
                     fmt::arg("at_z", at.z), fmt::arg("rope_x", rope.x),
                     fmt::arg("rope_z", rope.z));
}

}  // namespace tiptoe::maps
