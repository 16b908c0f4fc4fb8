#include "tests/kit/playtest.hpp"

#include <gtest/gtest.h>

namespace tiptoe::test {
namespace {

TEST(Section, UsesAsFewBitsAsItsPaletteNeedsAndKeepsEveryBlock) {
  Section section;
  EXPECT_EQ(section.bits_per_block(), 0);
  const std::map<int, int> bits_by_blocks{{1, 1}, {3, 2}, {15, 4}, {16, 8}, {256, 16}};
  for (int block = 1; block <= 300; ++block) {
    section.set(block * 13, static_cast<BlockId>(block));
    if (bits_by_blocks.contains(block)) {
      EXPECT_EQ(section.bits_per_block(), bits_by_blocks.at(block));
    }
  }
  for (int index = 0; index < Section::volume; ++index) {
    ASSERT_EQ(section.get(index), index % 13 == 0 && index <= 3900 ? index / 13 : 0);
  }
}

TEST(World, ABlockStopsMovementAndSightSeparately) {
  const std::map<std::string, std::pair<bool, bool>> stops{
      {"stone", {true, true}},  {"leaves", {true, true}}, {"creaky_planks", {true, true}},
      {"glass", {true, false}}, {"bars", {true, false}},  {"tall_bush", {false, true}},
      {"air", {false, false}}};
  World world = flat_world();
  const BlockPos at{-17, 3, -1};
  for (const auto& [name, expected] : stops) {
    fill(world, at, at, name);
    EXPECT_EQ(world.type_at(at).name, name);
    EXPECT_EQ(std::pair(world.solid_height(at) > 0, world.stops_sight(at)), expected) << name;
  }
}

TEST(World, OnlyTheChunksThatTheBoundsTouchAreLoaded) {
  const World world({}, {{-1, 0, 0}, {16, 5, 15}});
  EXPECT_TRUE(world.is_loaded({-1, 0}));
  EXPECT_TRUE(world.is_loaded({1, 0}));
  EXPECT_FALSE(world.is_loaded({0, 1}));
  EXPECT_FALSE(world.stops_sight({31, 900, 0}));
  EXPECT_TRUE(world.stops_sight({32, 0, 0}));
}

TEST(World, ACopySharesSectionsUntilItChangesOne) {
  const World original = flat_world();
  World copy = original;
  fill(copy, {0, -1, 0}, {0, -1, 0}, "glass");
  copy.unload({2, 2});
  EXPECT_EQ(original.type_at({0, -1, 0}).name, "stone");
  EXPECT_TRUE(original.is_loaded({2, 2}));
  EXPECT_NE(copy.section({0, -1, 0}), original.section({0, -1, 0}));
  EXPECT_EQ(copy.section({1, -1, 0}), original.section({1, -1, 0}));
}

}  // namespace
}  // namespace tiptoe::test
