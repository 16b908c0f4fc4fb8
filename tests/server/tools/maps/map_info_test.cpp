#include "server/tools/maps/map_info.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "config/server/server_file.hpp"
#include "server/tools/maps/import_level.hpp"
#include "tests/kit/structure_files.hpp"
#include "tests/kit/temp_folder.hpp"
#include "tests/kit/vox_writer.hpp"

namespace tiptoe::maps {
namespace {

using nlohmann::json;
using testing::HasSubstr;

json info_of(const std::string& name, const std::vector<BlockPos>& positions = {}) {
  const Result<MapInfo> info = inspect_map(name, positions);
  return info ? json::parse(info_as_json(*info)) : json{{"error", info.error().message}};
}

test::Sketch two_slabs_and_a_void() {
  return {{1, 1, 3},
          {{"minecraft:oak_slab", {{"type", "top"}}},
           {"minecraft:oak_slab", {{"type", "bottom"}, {"waterlogged", "true"}}}},
          [](BlockPos at) { return at.z - 1; }};
}

TEST(MapInfo, GivesNamesAsStoredWithoutStatesWhateverTheFileIsCalled) {
  const test::TempFolder folder;
  json info = info_of(folder.write("a.vox", java_structure_file(two_slabs_and_a_void())),
                      {{0, 0, 2}, {0, 0, 0}});
  EXPECT_EQ(info["format"], "nbt");
  EXPECT_EQ(info["size"], json({1, 1, 3}));
  EXPECT_EQ(info["counts"], json({{"minecraft:oak_slab", 2}}));
  EXPECT_EQ(info["at"], json::parse(R"(["minecraft:oak_slab", null])"));
}

TEST(MapInfo, AsTextListsVariantsAndApproximations) {
  const test::TempFolder folder;
  const auto file = folder.write("a.nbt", java_structure_file(two_slabs_and_a_void()));
  EXPECT_EQ(info_as_text(inspect_map(file, {}).value()), R"(Java structure, 1 x 1 x 3 blocks

         2  minecraft:oak_slab

Variants
  minecraft:oak_slab[top]

Approximated
  without its water: minecraft:oak_slab (1)
)");
}

TEST(MapInfo, DescribesTheFirstModelOfAVoxFileAndTheSizeOfItsScene) {
  const test::TempFolder folder;
  const std::string file =
      test::vox::file(test::vox::model({2, 3, 4}, {{0, 0, 0, 7}, {1, 2, 3, 9}}));
  json info = info_of(folder.write("a.vox", file), {{1, 2, 3}});
  EXPECT_EQ(info["size"], json({2, 3, 4}));
  EXPECT_EQ(info["scene_size"], json({2, 4, 3}));
  EXPECT_EQ(info["at"][0], "index:9");
}

TEST(MapInfo, CountsAMapFileFromItsLowestCorner) {
  const test::TempFolder folder;
  const auto file = folder.write("a.json", R"({"bounds": {"min": [-20, -1, 5], "max": [-11, 0, 6]},
      "fills": [{"from": [-20, -1, 5], "to": [-18, -1, 5], "block": "stone"}]})");
  json info = info_of(file, {{2, 0, 0}, {3, 0, 0}});
  EXPECT_EQ(info["size"], json({10, 2, 2}));
  EXPECT_EQ(info["counts"], json({{"stone", 3}, {"air", 37}}));
  EXPECT_EQ(info["at"], json::array({"stone", "air"}));
}

TEST(MapInfo, KnowsTheShippedMapsByName) {
  EXPECT_EQ(info_of("vault")["format"], "map");
  EXPECT_THAT(info_of("clearng").value("error", ""), HasSubstr("clearing"));
}

TEST(MapInfo, RefusesAPositionThatIsMalformedOrOutside) {
  EXPECT_EQ(parse_position("1,-2,30").value(), BlockPos(1, -2, 30));
  for (const char* text : {"", "1,2", "1,2,", "1,2,3,4", "1.5,2,3", "1,2,99999999999"}) {
    EXPECT_FALSE(parse_position(text)) << text;
  }
  EXPECT_THAT(info_of("vault", {{0, -1, 0}}).value("error", ""), HasSubstr("from 0,0,0 to"));
}

/// Real files from other tools. The folder's expected.json lists them and what each holds.
class SampleMaps : public testing::Test {
 protected:
  void SetUp() override {
    folder = config::process_environment("TIPTOE_SAMPLE_MAPS").value_or("");
    if (folder.empty() || !exists(folder / "expected.json")) {
      GTEST_SKIP() << "TIPTOE_SAMPLE_MAPS does not name a folder with an expected.json";
    }
    expected = json::parse(std::ifstream(folder / "expected.json"));
    expected.erase("_notes");
    ASSERT_FALSE(expected.empty());
  }

  std::filesystem::path folder;
  json expected;
};

TEST_F(SampleMaps, GiveTheExpectedSizesCountsAndSpotChecks) {
  for (const auto& [name, wanted] : expected.items()) {
    std::vector<BlockPos> positions;
    json blocks;
    for (const json& spot : wanted["spot_checks"]) {
      const auto at = spot["pos"].get<std::array<int, 3>>();
      positions.emplace_back(at[0], at[1], at[2]);
      blocks.push_back(spot["block"]);
    }
    json info = info_of(folder / name, positions);
    const json& size = wanted["size"];
    EXPECT_EQ(info["size"], json({size["x"], size["y"], size["z"]})) << name << info["error"];
    EXPECT_EQ(info["counts"], wanted["counts"]) << name;
    EXPECT_EQ(info["at"], blocks) << name;
  }
}

TEST_F(SampleMaps, HoldNoBlockThatIsUnknown) {
  for (const auto& [name, wanted] : expected.items()) {
    const MapInfo info = inspect_map(folder / name, {}).value();
    for (const structures::Approximation& approximation : info.approximations) {
      EXPECT_FALSE(approximation.unknown) << name << ": " << describe(approximation);
    }
  }
}

TEST_F(SampleMaps, EachBecomesALevelThatLoads) {
  for (const auto& [name, wanted] : expected.items()) {
    const test::TempFolder out;
    const Result<ImportedLevel> level = import_level(folder / name, out.path(), std::nullopt);
    EXPECT_TRUE(level) << level.error().message;
  }
}

}  // namespace
}  // namespace tiptoe::maps
