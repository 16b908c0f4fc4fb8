#include "server/tools/maps/starter_map.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/tools/maps/siting.hpp"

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
    {{ "prefab": "bush", "at": [[-15, 0, -19], [-20, 0, -4], [-16, 0, 11], [16, 0, 11], [20, 0, -4], [15, 0, -19]] }}{rope_cover}
  ]
}}
)";

/// On open land the second rope may lie more than a nap's walk from the meadow's bushes.
std::string cover_for(Vec3 rope, const Siting& siting) {
  constexpr double reach_of_bushes = 6;  // Into the structure.
  if (siting.rope_is_indoors || siting.rope.z < reach_of_bushes) return "";
  const BlockPos at = block_containing(rope) + BlockPos(4, 0, -4);
  return fmt::format(R"(,
    // Cover for the second rope, which is out of doors.
    {{ "shape": "sphere", "center": [{}, 0, {}], "radius": 2.6, "half": "upper", "block": "bush", "replace": "air" }})",
                     at.x, at.z);
}

std::vector<std::string> notes_on(const Siting& siting) {
  std::vector<std::string> notes;
  if (siting.depth > 1) {
    notes.push_back(fmt::format(
        "it is sunk {} blocks, so that a player can walk in from the meadow", siting.depth));
  }
  if (siting.shut) {
    notes.emplace_back(
        "nobody can get in, so its rope is outside; carve a door with a fill of air");
  }
  return notes;
}

}  // namespace

Result<StarterMap> starter_map(const Structure& structure, std::string_view structure_path) {
  BlockRegistry registry;
  std::vector<structures::Translation> translations = translate_palette(structure);
  // Siting turns no block, so those that have a direction count as whole.
  for (structures::Translation& each : translations) {
    if (each.orientation.applied_to(each.type.halves) != half::down) each.type.halves = 0;
  }
  const auto blocks = define_blocks(structure, translations, registry);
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

  const Result<Siting> siting = choose_siting(structure, *blocks, registry);
  if (!siting) return tl::unexpected(siting.error());
  const BlockPos at = on_grass - BlockPos(0, siting->depth, 0);
  const Vec3 rope = Vec3(on_grass) + siting->rope;
  std::string text =
      fmt::format(fmt::runtime(starter_map_text), fmt::arg("path", structure_path),
                  fmt::arg("west", bounds.min.x), fmt::arg("east", bounds.max.x),
                  fmt::arg("north", bounds.min.z), fmt::arg("south", bounds.max.z),
                  fmt::arg("top", bounds.max.y), fmt::arg("at_x", at.x), fmt::arg("at_y", at.y),
                  fmt::arg("at_z", at.z), fmt::arg("rope_x", rope.x), fmt::arg("rope_z", rope.z),
                  fmt::arg("rope_cover", cover_for(rope, *siting)));
  return StarterMap{std::move(text), notes_on(*siting)};
}

}  // namespace tiptoe::maps
