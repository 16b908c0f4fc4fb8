#include "world/import/translate.hpp"

#include <gmock/gmock.h>

namespace tiptoe::structures {
namespace {

using BlockStates = decltype(StoredBlock::states);

Translation from_java(const std::string& name, BlockStates states = {}) {
  return translate({"minecraft:" + name, std::move(states)}, Format::schem);
}

Translation from_bedrock(const std::string& name, BlockStates states = {}) {
  return translate({"minecraft:" + name, std::move(states)}, Format::mcstructure);
}

/// Such as "slab, stops movement".
std::string behaviour_of(const Translation& translation) {
  if (translation.kind == Translation::Kind::air) return "air";
  const BlockType& type = translation.type;
  return std::string(block_shape_names[static_cast<int>(type.rough_shape())]) +
         (type.stops_movement ? ", stops movement" : "") +
         (type.stops_sight ? ", stops sight" : "");
}

void expect_same_look(Translation old_block, const Translation& new_block) {
  EXPECT_FALSE(old_block.unknown) << old_block.type.name;
  const std::string name = std::exchange(old_block.type.name, new_block.type.name);
  EXPECT_TRUE(old_block.type == new_block.type) << name;
}

TEST(BlockFamilies, EachBehavesAsAPlayerExpects) {
  const std::map<std::string, std::vector<std::string>> names_by_behaviour{
      {"cube, stops movement, stops sight",
       {"stone", "oak_leaves", "oak_stairs", "packed_ice", "sea_lantern", "mushroom_stem",
        "crimson_stem", "bedrock", "red_mushroom_block", "tube_coral_block"}},
      {"cube, stops movement", {"glass", "red_stained_glass_pane", "iron_bars", "ice"}},
      {"cube, stops sight", {"tall_grass", "rose_bush", "sugar_cane"}},
      {"slab, stops movement, stops sight", {"oak_slab", "red_bed", "oak_trapdoor"}},
      {"fence, stops movement", {"birch_fence", "cobblestone_wall", "nether_brick_fence"}},
      {"plant", {"poppy", "short_grass", "wall_torch", "potted_bamboo", "oak_sapling", "wheat"}},
      {"liquid", {"water", "flowing_lava"}},
      {"air", {"cave_air", "oak_door", "oak_fence_gate", "rail", "red_carpet", "oak_wall_sign"}},
  };
  for (const auto& [behaviour, names] : names_by_behaviour) {
    for (const std::string& name : names) {
      const Translation translation = from_java(name);
      EXPECT_EQ(behaviour_of(translation), behaviour) << name;
      EXPECT_FALSE(translation.unknown) << name;
      EXPECT_THAT(block_texture_names, testing::Contains(translation.type.texture)) << name;
    }
  }
}

Halves halves_of(const Translation& block) {
  return block.orientation.applied_to(block.type.halves);
}

TEST(BlockFamilies, StairsRiseTheWayTheyFaceInBothEditions) {
  const std::vector<std::tuple<std::string, std::string, Halves>> facings{
      {"east", "0", half::east},
      {"west", "1", half::west},
      {"south", "2", half::south},
      {"north", "3", half::north}};
  for (const auto& [java, bedrock, side] : facings) {
    EXPECT_EQ(halves_of(from_java("oak_stairs", {{"facing", java}})), half::down | side);
    EXPECT_EQ(halves_of(from_java("oak_stairs", {{"facing", java}, {"half", "top"}})),
              half::up | side);
    EXPECT_EQ(halves_of(from_bedrock("oak_stairs",
                                     {{"weirdo_direction", bedrock}, {"upside_down_bit", "1"}})),
              half::up | side);
  }
}

TEST(BlockFamilies, ASlabsStatesDecideItsShapeInBothEditions) {
  EXPECT_EQ(halves_of(from_java("oak_slab", {{"type", "bottom"}})), half::down);
  EXPECT_EQ(halves_of(from_java("oak_slab", {{"type", "top"}})), half::up);
  EXPECT_EQ(halves_of(from_java("oak_slab", {{"type", "double"}})), 0);
  EXPECT_EQ(halves_of(from_bedrock("wooden_slab", {{"top_slot_bit", "1"}})), half::up);
  EXPECT_EQ(halves_of(from_bedrock("oak_double_slab")), 0);
  EXPECT_EQ(behaviour_of(from_java("oak_trapdoor", {{"open", "true"}})), "air");
}

TEST(BlockFamilies, OldNamesLookLikeTheirNewOnes) {
  expect_same_look(from_bedrock("planks", {{"wood_type", "spruce"}}), from_java("spruce_planks"));
  expect_same_look(from_bedrock("log", {{"old_log_type", "birch"}}), from_java("birch_log"));
  expect_same_look(from_bedrock("log2", {{"new_log_type", "dark_oak"}}), from_java("dark_oak_log"));
  expect_same_look(from_bedrock("log"), from_java("oak_log"));
  expect_same_look(from_bedrock("wool", {{"color", "silver"}}), from_java("light_gray_wool"));
  expect_same_look(from_bedrock("stone", {{"stone_type", "granite"}}), from_java("granite"));
  expect_same_look(from_bedrock("double_plant"), from_java("tall_grass"));
  expect_same_look(from_bedrock("concretePowder", {{"color", "red"}}),
                   from_java("red_concrete_powder"));
  EXPECT_NE(from_java("spruce_planks").type.color, from_java("birch_planks").type.color);
}

TEST(BlockFamilies, GrassAndSnowMeanDifferentThingsInEachEdition) {
  expect_same_look(from_bedrock("grass"), from_java("grass_block"));
  expect_same_look(from_java("grass"), from_java("short_grass"));
  expect_same_look(from_bedrock("snow"), from_java("snow_block"));
  EXPECT_EQ(behaviour_of(from_java("snow", {{"layers", "1"}})), "air");
}

TEST(BlockFamilies, OnlyStatesThatChangeABlockGoInItsName) {
  EXPECT_EQ(from_java("oak_stairs", {{"facing", "east"}}).type.name, "minecraft:oak_stairs");
  EXPECT_EQ(from_bedrock("wooden_slab", {{"wood_type", "birch"}, {"top_slot_bit", "1"}}).type.name,
            "minecraft:wooden_slab[birch,top]");
}

TEST(Approximations, ListWhatIsUsedAndDiffers) {
  const Structure structure{.size = {5, 1, 1},
                            .palette = {{"minecraft:stone"},
                                        {"minecraft:oak_stairs", {{"shape", "inner_left"}}},
                                        {"minecraft:oak_stairs", {{"shape", "outer_left"}}},
                                        {"mod:gizmo"},
                                        {"minecraft:oak_door"},
                                        {"minecraft:rail"}},
                            .cells = {0, 1, 2, 3, 4}};
  EXPECT_THAT(describe_changes(structure, translate_palette(structure)),
              testing::ElementsAre("left out, so that the way is open: minecraft:oak_door (1)",
                                   "straight stairs, with no corner: minecraft:oak_stairs (2)",
                                   testing::MatchesRegex("unknown.*: mod:gizmo \\(1\\)")));
}

}  // namespace
}  // namespace tiptoe::structures
