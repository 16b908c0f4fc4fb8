#include <gmock/gmock.h>

#include "config/map/canonical.hpp"
#include "config/map/load_map.hpp"
#include "tests/kit/structure_files.hpp"
#include "tests/kit/temp_folder.hpp"

namespace tiptoe::config {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class PlacedStructure : public testing::Test {
 protected:
  /// A row along x: oak planks, birch planks, a door, air and void.
  PlacedStructure() {
    const test::Sketch row{{5, 1, 1},
                           {{"minecraft:planks", {{"wood_type", "oak"}}},
                            {"minecraft:planks", {{"wood_type", "birch"}}},
                            {"minecraft:wooden_door"},
                            {"minecraft:air"}},
                           [](BlockPos at) { return at.x < 4 ? at.x : -1; }};
    folder.write("row.mcstructure", mcstructure_file(row));
  }

  /// Places the row in a map that is otherwise all stone.
  void place(const std::string& fill_keys, const std::string& palette = "") {
    const std::string text =
        R"({"bounds": {"min": [-8, 0, -8], "max": [8, 3, 8]}, "palette": {)" + palette +
        R"(}, "fills": [{"from": [-8, 0, -8], "to": [8, 3, 8], "block": "stone"},)" +
        "\n{\"structure\": \"row.mcstructure\", " + fill_keys + "}]}";
    const Document document = Document::parse(text, "map.json", folder.path()).value();
    diagnostics = {};
    map = read_map(Field(document, diagnostics));
  }

  const BlockType& type_at(BlockPos at) const { return map->world.type_at(at); }

  test::TempFolder folder;
  Diagnostics diagnostics;
  std::shared_ptr<const Map> map;
};

TEST_F(PlacedStructure, StartsAtItsOffsetAndItsAirCutsButItsVoidDoesNot) {
  place(R"("at": [1, 2, 3])");
  EXPECT_EQ(type_at({1, 2, 3}).name, "minecraft:planks[oak]");
  EXPECT_EQ(type_at({2, 2, 3}).name, "minecraft:planks[birch]");
  EXPECT_EQ(type_at({3, 2, 3}).name, "air");
  EXPECT_EQ(type_at({4, 2, 3}).name, "air");
  EXPECT_EQ(type_at({5, 2, 3}).name, "stone");
}

TEST_F(PlacedStructure, CanSkipItsAir) {
  place(R"("at": [0, 0, 0], "skip_air": true)");
  EXPECT_EQ(type_at({3, 0, 0}).name, "stone");
}

TEST_F(PlacedStructure, TurnsAboutItsFirstCornerAsYawDoes) {
  const std::map<std::string, BlockPos> second_block{
      {"90", {0, 0, 1}}, {"180", {-1, 0, 0}}, {"270", {0, 0, -1}}};
  for (const auto& [degrees, at] : second_block) {
    place(R"("at": [0, 0, 0], "rotation_deg": )" + degrees);
    EXPECT_EQ(type_at(at).name, "minecraft:planks[birch]") << degrees;
  }
}

TEST_F(PlacedStructure, ThePaletteChangesOneVariantAndKeepsItsLook) {
  place(R"("at": [0, 0, 0])", R"("minecraft:planks[birch]": {"creaks": true})");
  EXPECT_FALSE(type_at({0, 0, 0}).creaks);
  EXPECT_TRUE(type_at({1, 0, 0}).creaks);
  EXPECT_EQ(type_at({1, 0, 0}).texture, "planks");
}

TEST_F(PlacedStructure, ThePaletteChangesEveryVariantByTheStoredName) {
  place(R"("at": [0, 0, 0])", R"("minecraft:planks": {"like": "creaky_planks"})");
  EXPECT_TRUE(type_at({0, 0, 0}).creaks && type_at({1, 0, 0}).creaks);
}

TEST_F(PlacedStructure, ThePaletteBringsBackABlockOrRemovesOne) {
  place(R"("at": [0, 0, 0])",
        R"("minecraft:wooden_door": {}, "minecraft:planks": {"like": "air"})");
  EXPECT_TRUE(map->world.stops_sight({2, 0, 0}));
  EXPECT_EQ(map->world.block_at({0, 0, 0}), air_block);
  EXPECT_THAT(diagnostics.notes(), ElementsAre());
}

TEST_F(PlacedStructure, WhatIsLeftOutOrCutOffIsNoted) {
  place(R"("at": [8, 0, 0])");
  EXPECT_THAT(
      diagnostics.notes(),
      ElementsAre("row.mcstructure: left out, so that the way is open: minecraft:wooden_door (1)",
                  "map.json:2:1: blocks outside the bounds: 1 left out"));
}

TEST_F(PlacedStructure, ABadFileIsReportedWhereTheMapNamesIt) {
  folder.write("row.mcstructure", "");
  place(R"("at": [0, 0, 0])");
  EXPECT_THAT(
      diagnostics.failure().value().message,
      testing::AllOf(HasSubstr("map.json:2:"), HasSubstr("row.mcstructure: the file is empty")));
}

TEST_F(PlacedStructure, ARecordingNeedsNoStructureFile) {
  place(R"("at": [0, 0, 0])");
  const auto restored = parse_map(map_to_json(*map), "recording");
  ASSERT_TRUE(restored) << restored.error().message;
  EXPECT_TRUE((*restored)->world.type_at({1, 0, 0}) == type_at({1, 0, 0}));
}

}  // namespace
}  // namespace tiptoe::config
