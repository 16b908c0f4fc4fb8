#include <gmock/gmock.h>

#include "tests/kit/world_files.hpp"
#include "world/import/read_structure.hpp"
#include "world/import/translate.hpp"

namespace tiptoe::structures {
namespace {

using namespace test;
using namespace std::string_literals;
using testing::ElementsAre;

std::vector<std::string> legacy_names_in(const std::string& file) {
  const Structure structure = parse_structure(file).value();
  std::vector<std::string> names;
  BlockBox{{}, structure.size - 1}.for_each(
      [&](BlockPos at) { names.push_back(structure.block_at(at)->name); });
  return names;
}

TEST(LegacySchematic, NamesEachBlockByItsNumberAndData) {
  EXPECT_THAT(
      legacy_names_in(gzipped(legacy_schematic_file({2, 1, 2}, "\1\x23\4\xfd", "\0\x0e\7\0"s))),
      ElementsAre("minecraft:stone", "minecraft:red_wool", "minecraft:cobblestone",
                  "legacy:id_253"));
}

TEST(LegacySchematic, StairsKeepTheirDirection) {
  const Structure stairs =
      parse_structure(legacy_schematic_file({1, 1, 1}, {char{53}}, "\6")).value();
  const Translation south_and_upside_down = translate_palette(stairs).front();
  EXPECT_EQ(south_and_upside_down.orientation.quarter_turns, 2);
  EXPECT_TRUE(south_and_upside_down.orientation.flipped);
  EXPECT_EQ(south_and_upside_down.approximation, "");
}

TEST(LegacySchematic, HighNumbersAreAModsBlocks) {
  NbtMembers more{{"AddBlocks", java_nbt.bytes("\1")}};
  EXPECT_THAT(legacy_names_in(legacy_schematic_file({2, 1, 1}, "\1\1", "\0\0"s, more)),
              ElementsAre("legacy:id_257", "minecraft:stone"));
  more.emplace_back("SchematicaMapping", java_nbt.compound({{"mod:marble", java_nbt.int16(257)}}));
  EXPECT_THAT(legacy_names_in(legacy_schematic_file({2, 1, 1}, "\1\1", "\0\0"s, more)),
              ElementsAre("minecraft:stone", "mod:marble"));
}

TEST(LegacySchematic, EveryNumberedBlockIsKnown) {
  std::string ids;
  std::string data;
  for (int index = 0; index < 253 * 16; ++index) {
    ids += static_cast<char>(index / 16);
    data += static_cast<char>(index % 16);
  }
  const Structure all = parse_structure(legacy_schematic_file({253, 1, 16}, ids, data)).value();
  for (const Approximation& each : list_approximations(all, translate_palette(all)))
    EXPECT_FALSE(each.unknown) << describe(each);
}

TEST(LegacySchematic, RefusesALayerOfTheWrongLength) {
  EXPECT_EQ(parse_structure(legacy_schematic_file({2, 1, 1}, "\1\1", "\1")).error().message,
            "its Data has 1 entries, but its size needs 2");
}

}  // namespace
}  // namespace tiptoe::structures
