#include <gmock/gmock.h>

#include <fstream>

#include "world/import/formats/formats.hpp"
#include "world/import/read_structure.hpp"
#include "world/import/translate.hpp"

namespace tiptoe::structures {
namespace {

/// In the words of scripts/list-minecraft-blocks.mjs.
std::string_view extent_of(const Translation& translation) {
  const BlockType& type = translation.type;
  if (translation.kind != Translation::Kind::block || !type.stops_movement) return "nothing";
  if (type.halves == 0) return "all";
  return type.halves == half::down ? "lower_half" : "some";
}

TEST(MinecraftsBlocks, EachIsKnownAndKeepsItsShapeOrHasANote) {
  std::ifstream list(".cache/minecraft-blocks.txt");
  if (!list) GTEST_SKIP() << "there is no list of blocks; `scripts/install-deps test` makes it";

  std::map<std::string, int> counts;
  for (std::string edition, name, extent; list >> edition >> name >> extent; ++counts[edition]) {
    StoredBlock block{"minecraft:" + name};
    if (edition == "pc") add_default_states(block);
    const Translation made = translate(block, edition == "pc" ? Format::nbt : Format::mcstructure);
    EXPECT_FALSE(made.unknown) << edition << ' ' << name;
    EXPECT_THAT(block_texture_names, testing::Contains(made.type.texture)) << name;
    if (extent == "unknown" || !made.approximation.empty()) continue;
    EXPECT_EQ(extent_of(made), extent) << edition << ' ' << name;
  }
  EXPECT_GT(counts["pc"], 1000);
  EXPECT_GT(counts["bedrock"], 1000);
}

TEST(MinecraftsBlocks, OddOnesInAFileAreWholeOrNoted) {
  const Structure file = read_structure("tests/structures/vanilla-blocks.mcstructure").value();
  std::vector<std::string> unchanged;
  for (const Translation& made : translate_palette(file)) {
    EXPECT_FALSE(made.unknown) << made.type.name;
    if (!made.approximation.empty()) continue;
    unchanged.push_back(made.type.name);
    EXPECT_EQ(extent_of(made), "all") << made.type.name;
  }
  EXPECT_THAT(unchanged,
              testing::UnorderedElementsAre("minecraft:chiseled_resin_bricks",
                                            "minecraft:chorus_flower", "minecraft:creaking_heart"));
}

}  // namespace
}  // namespace tiptoe::structures
