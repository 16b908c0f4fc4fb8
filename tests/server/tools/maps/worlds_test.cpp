#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "config/game/load_game.hpp"
#include "config/server/server_file.hpp"
#include "server/tools/maps/import_level.hpp"
#include "server/tools/maps/map_info.hpp"
#include "tests/kit/temp_folder.hpp"
#include "tests/kit/world_files.hpp"

namespace tiptoe::maps {
namespace {

using nlohmann::json;
using testing::HasSubstr;

json world_info(const std::string& name, const std::vector<BlockPos>& positions = {}) {
  const Result<MapInfo> info = inspect_map(name, positions);
  return info ? json::parse(info_as_json(*info)) : json{{"error", info.error().message}};
}

/// From x = 100,000: rock up to y = -7, with a cave right through it, under a roof of leaves.
test::Files wooded_world() {
  const test::Sketch sketch{BlockPos(16),
                            {{"minecraft:air"}, {"minecraft:stone"}, {"minecraft:oak_leaves"}},
                            [](BlockPos at) {
                              if (at.y == 14) return 2;
                              return at.y > 9 || at.y == 2 || at.y == 3 ? 0 : 1;
                            }};
  const std::string value = subchunk_value(sketch, 2);
  return test::world_files(
      test::table_file({test::table_block(1, {{test::subchunk_key({6250, -1, 0}), value},
                                              {test::subchunk_key({6252, -1, 0}), value}})}),
      "");
}

TEST(WorldInfo, SpeaksInTheWorldsOwnCoordinatesAndCountsNoAir) {
  const test::TempFolder folder;
  const auto file = folder.write("a.mcworld", test::zip_file(wooded_world()));
  json info = world_info(file, {{100'000, -2, 3}, {100'000, -3, 3}, {100'020, -3, 3}});
  EXPECT_EQ(info["format"], "mcworld");
  EXPECT_EQ(info["size"], json({48, 15, 16}));
  EXPECT_EQ(info["min"], json({100'000, -16, 0}));
  EXPECT_EQ(info["counts"], json({{"minecraft:stone", 4096}, {"minecraft:oak_leaves", 512}}));
  EXPECT_EQ(info["at"], json::parse(R"(["minecraft:oak_leaves", "minecraft:air", null])"));
  EXPECT_THAT(world_info(file, {{0, 0, 0}}).value("error", ""), HasSubstr("from 100000,-16,0 to"));
}

TEST(WorldImport, SinksAPartToItsSurfaceAndNeedsTheWorldNoMore) {
  const test::TempFolder folder;
  for (const auto& [name, bytes] : wooded_world()) folder.write("My Wood/" + name, bytes);
  const auto level = import_level(folder.path() / "My Wood/", folder.path() / "out", std::nullopt,
                                  {.box = parse_box("100015,99,15,100000,-99,0").value()});
  ASSERT_TRUE(level) << level.error().message;
  std::filesystem::remove_all(folder.path() / "My Wood");
  const config::Game game = config::load_game(level->game_file.string()).value();
  EXPECT_EQ(game.title, "My Wood");
  const Vec3 rope = game.map->objectives[1].position;
  EXPECT_EQ(game.map->world.type_at(block_containing(raised(rope, -1))).name, "minecraft:stone");
  EXPECT_EQ(game.map->world.type_at(block_containing(raised(rope, 4))).name,
            "minecraft:oak_leaves");
}

TEST(WorldImport, WritesNothingAtAnEntrysOwnPath) {
  const test::TempFolder folder;
  const std::string hut = test::schem_file(test::numbered_sketch({2, 1, 2}, 1));
  const auto archive = folder.write("in/pack.zip", test::zip_file({{"../../hut.schem", hut}}));
  ASSERT_TRUE(import_level(archive, folder.path() / "a/b/out", std::nullopt, {"../../hut.schem"}));
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
    if (entry.is_regular_file()) files.push_back(entry.path().lexically_relative(folder.path()));
  }
  EXPECT_THAT(files, testing::UnorderedElementsAre(
                         "in/pack.zip", "a/b/out/server.json", "a/b/out/games/hut.json",
                         "a/b/out/maps/hut.json", "a/b/out/structures/hut.schem"));
}

TEST(WorldInAMap, IsCutByItsBoxAndChosenByItsEntry) {
  const test::TempFolder folder;
  folder.write("all.zip", test::zip_file({{"wood.mcworld", test::zip_file(wooded_world())},
                                          {"other/db/CURRENT", ""}}));
  const auto map =
      folder.write("map.json", R"({"bounds": {"min": [0, 0, 0], "max": [7, 7, 7]}, "fills": [
      {"structure": "all.zip", "entry": "wood.mcworld", "at": [1, 1, 1],
       "box": {"from": [100001, -8, 0], "to": [100000, -5, 2]}}]})");
  EXPECT_EQ(world_info(map)["counts"]["minecraft:stone"], 12);
}

/// Real files from Minecraft and other tools. The folder's expected.json says what each holds.
class SampleWorlds : public testing::Test {
 protected:
  void SetUp() override {
    folder = config::process_environment("TIPTOE_SAMPLE_WORLDS").value_or("");
    if (folder.empty() || !exists(folder / "expected.json"))
      GTEST_SKIP() << "TIPTOE_SAMPLE_WORLDS does not name a folder with an expected.json";
    expected = json::parse(std::ifstream(folder / "expected.json"));
  }

  std::filesystem::path folder;
  json expected;
};

TEST_F(SampleWorlds, TheLargeOneHasTheExpectedBlocksAndNoneIsUnknown) {
  const json& wanted = expected.at("2000world.mcworld");
  std::vector<BlockPos> positions;
  json blocks;
  for (const json& spot : wanted["spot_checks"]) {
    const auto at = spot["pos"].get<std::array<int, 3>>();
    positions.emplace_back(at[0], at[1], at[2]);
    blocks.push_back(spot["block"]);
  }
  json info = world_info(folder / "2000world.mcworld", positions);
  for (const char* key : {"size", "min", "max", "counts"}) EXPECT_EQ(info[key], wanted[key]) << key;
  EXPECT_EQ(info["at"], blocks);
  for (const json& each : info["approximations"]) EXPECT_EQ(each["unknown"], false) << each;
}

TEST_F(SampleWorlds, TheUnopenedOneIsRefusedAndItsStructureNamed) {
  EXPECT_THAT(world_info(folder / "simple.mcworld").value("error", ""),
              testing::AllOf(HasSubstr("no db folder"), HasSubstr("mediumglass.mcstructure")));
}

TEST_F(SampleWorlds, TheSchematicHasTheExpectedBlocks) {
  const json& wanted = expected.at("9383.schematic");
  json info = world_info(folder / "9383.schematic");
  EXPECT_EQ(info["size"], wanted["size"]);
  int not_air = 0;
  for (const auto& [name, count] : info["counts"].items())
    not_air += name == "minecraft:air" ? 0 : count.get<int>();
  EXPECT_EQ(not_air, wanted["non_air"]);
  for (const auto& [id, name] : {std::pair{"4", "cobblestone"},
                                 {"17", "oak_log"},
                                 {"5", "oak_planks"},
                                 {"67", "cobblestone_stairs"},
                                 {"135", "birch_stairs"}})
    EXPECT_EQ(info["counts"][std::string("minecraft:") + name], wanted["counts_by_legacy_id"][id]);
}

}  // namespace
}  // namespace tiptoe::maps
