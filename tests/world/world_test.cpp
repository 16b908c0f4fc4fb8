#include "tests/kit/playtest.hpp"

#include <set>

#include "tests/kit/property.hpp"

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

TEST(World, EqualSectionsAreStoredOnceHoweverTheyCameAbout) {
  World world({}, {{0, 0, 0}, {63, 15, 15}});
  fill(world, {0, 0, 0}, {15, 0, 15}, "stone");
  fill(world, {16, 0, 0}, {31, 9, 15}, "glass");
  fill(world, {16, 1, 0}, {31, 9, 15}, "air");
  fill(world, {16, 0, 0}, {47, 0, 15}, "stone");
  fill(world, {40, 3, 3}, {50, 3, 3}, "log");
  fill(world, {48, 3, 3}, {50, 3, 3}, "air");
  world.number_blocks_by_name();
  EXPECT_EQ(world.section({0, 0, 0}), world.section({1, 0, 0}));
  EXPECT_NE(world.section({0, 0, 0}), world.section({2, 0, 0}));
  EXPECT_EQ(world.section({3, 0, 0}), nullptr);

  fill(world, {1, 0, 1}, {1, 0, 1}, "air");
  EXPECT_EQ(world.type_at({17, 0, 1}).name, "stone");
}

TEST(World, WhileItIsBuiltRepeatedSectionsDoNotPileUp) {
  World world({}, {{0, 0, 0}, {2047, 31, 2047}});
  world.section_bounds().for_each([&](BlockPos section) {
    world.set(section * Section::edge, 1);
    world.keep_compact();
  });
  std::set<const Section*> stored;
  world.section_bounds().for_each([&](BlockPos section) { stored.insert(world.section(section)); });
  EXPECT_LE(stored.size(), 8193) << "of 32,768";
}

RC_GTEST_PROP(World, FillingAndSharingGiveWhatSettingEachBlockGives, ()) {
  const BlockBox bounds{{-20, -1, -3}, {40, 2, 18}};
  World filled({}, bounds);
  World set_singly({}, bounds);
  const auto any_corner = [] {
    return BlockPos{any_between(-40, 60), any_between(-3, 4), any_between(-20, 30)};
  };
  for (int step = any_between(1, 6); step > 0; --step) {
    const BlockBox box = BlockBox::between(any_corner(), any_corner());
    const std::string name = *rc::gen::element<std::string>("air", "stone", "glass", "tall_bush");
    filled.fill(box, filled.blocks().find(name).value());
    const BlockId block = set_singly.blocks().find(name).value();
    box.for_each([&](BlockPos at) { set_singly.set(at, block); });
    if (any_between(0, 2) == 0) filled.number_blocks_by_name();
  }
  int differences = 0;
  bounds.for_each([&](BlockPos at) {
    differences += static_cast<int>(filled.type_at(at).name != set_singly.type_at(at).name ||
                                    filled.solid_height(at) != set_singly.solid_height(at) ||
                                    filled.stops_sight(at) != set_singly.stops_sight(at));
  });
  RC_ASSERT(differences == 0);
}

}  // namespace
}  // namespace tiptoe::test
