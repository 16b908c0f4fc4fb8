#include <fmt/format.h>

#include <random>

#include "config/map/boxes.hpp"
#include "config/map/canonical.hpp"
#include "tests/config/config_kit.hpp"

namespace tiptoe::config {
namespace {

World world_with(std::string_view members) { return value_of(map_with(members))->world; }
World world_of_fills(const std::string& fills) { return world_with("\"fills\": [" + fills + "]"); }

int count_of(const World& world, std::string_view name) {
  int count = 0;
  for (const auto& [box, block] : merged_boxes(world)) {
    if (world.blocks()[block].name == name) count += box.size().x * box.size().y * box.size().z;
  }
  return count;
}

TEST(MapFile, BoxesIncludeBothCornersOverwriteAndAreClipped) {
  const World world = world_of_fills(R"(
      {"from": [99999, 0, 2], "to": [-99999, 0, 1], "block": "stone"},
      {"from": [0, 0, 1], "to": [1, 0, 1], "block": "glass"})");
  EXPECT_EQ(count_of(world, "stone"), 41 * 2 - 2);
  EXPECT_EQ(world.type_at({1, 0, 1}).name, "glass");
}

TEST(MergedBoxes, StopSoonAfterThereAreEnough) {
  const World world = world_of_fills(
      R"({"from": [-20, 1, -20], "to": [20, 9, 20], "block": "stone", "chance": 0.5})");
  const std::size_t all = merged_boxes(world).size();
  EXPECT_EQ(merged_boxes(world, all).size(), all);
  EXPECT_THAT(merged_boxes(world, 100).size(), AllOf(testing::Gt(100), testing::Lt(all / 10)));
}

TEST(MapFile, CylindersHoldTheBlocksWithinTheirRadius) {
  const std::string start = R"({"shape": "cylinder", "base": [1, 2, 3], "block": "log", )";
  EXPECT_EQ(count_of(world_of_fills(start + R"("radius": 5, "height": 2})"), "log"), 81 * 2);
  EXPECT_EQ(
      count_of(world_of_fills(start + R"("radius": 2, "inner_radius": 2, "height": 1})"), "log"),
      4);
  const World lying = world_of_fills(start + R"("radius": 1, "height": 4, "axis": "x"})");
  EXPECT_EQ(count_of(lying, "log"), 5 * 4);
  EXPECT_EQ(lying.type_at({4, 1, 3}).name, "log");
  EXPECT_EQ(lying.type_at({0, 2, 3}).name, "air");
}

TEST(MapFile, SpheresMayBeStretchedHalvedAndHollow) {
  const auto count = [](const std::string& rest) {
    const std::string start = R"({"shape": "sphere", "center": [-3, 0, 0], "block": "leaves", )";
    return count_of(world_of_fills(start + rest + "}"), "leaves");
  };
  EXPECT_EQ(count(R"("radius": 5)"), 515);
  EXPECT_EQ(count(R"("radius": 5, "half": "upper")"), (515 + 81) / 2);
  EXPECT_EQ(count(R"("radius": [3, 0.5, 0.5])"), 7);
  EXPECT_EQ(count(R"("radius": 1, "hollow": true)"), 6);
  EXPECT_EQ(count(R"("radius": 1, "hollow": true, "half": "upper")"), 5);
}

TEST(MapFile, AHollowBoxIsItsShell) {
  const World world =
      world_of_fills(R"({"from": [0, 0, 0], "to": [4, 4, 4], "block": "glass", "hollow": true})");
  EXPECT_EQ(count_of(world, "glass"), 125 - 27);
}

TEST(MapFile, ChanceAndReplaceScatterTheSameBlocksEverywhere) {
  const World world = world_of_fills(R"(
      {"from": [-20, 0, -20], "to": [19, 0, 19], "block": "grass"},
      {"from": [-20, -5, -20], "to": [20, 5, 20], "block": "moss", "replace": "grass", "chance": 0.25})");
  EXPECT_EQ(count_of(world, "moss") + count_of(world, "grass"), 1600);
  EXPECT_EQ(count_of(world, "moss"), 381);  // About a quarter. Maps rely on the exact hash.
}

TEST(MapFile, PrefabsTurnAsYawDoesAndNest) {
  const World world = world_with(R"(
      "prefabs": {"pair": [{"prefab": "post", "at": [0, 1, 5], "rotation_deg": 90}],
                  "post": [{"from": [0, 0, 2], "to": [0, 0, 2], "block": "gold"}]},
      "fills": [{"prefab": "post", "at": [[10, 0, 0], [10, 0, 10]], "rotation_deg": 90},
                {"prefab": "pair", "at": [0, 0, 0], "rotation_deg": 90},
                {"prefab": "post", "at": [21, 0, 0], "rotation_deg": -270}])");
  for (const BlockPos at :
       {BlockPos{8, 0, 0}, BlockPos{8, 0, 10}, BlockPos{-5, 1, -2}, BlockPos{19, 0, 0}}) {
    EXPECT_EQ(world.type_at(at).name, "gold") << at.x;
  }
  EXPECT_EQ(count_of(world, "gold"), 4);
}

TEST(MapFile, APaletteDefinesAndOverridesInAnyOrder) {
  const World world = world_with(R"("palette": {
      "a_trap": {"like": "ice", "creaks": true, "top_color": "#0000FF"},
      "ice": {"like": "glass", "color": "#aabbcc"},
      "stone": {"stops_sight": false}})");
  const BlockType& trap = world.blocks()[*world.blocks().find("a_trap")];
  EXPECT_EQ(trap,
            (BlockType{"a_trap", true, false, true, BlockShape::cube, "glass", 0xaabbcc, 0xff}));
  const BlockType& stone = world.blocks()[*world.blocks().find("stone")];
  EXPECT_FALSE(stone.stops_sight);
  EXPECT_EQ(stone.texture, "stone");
}

TEST(MapFile, HoldsGuardsObjectivesAndMarkers) {
  const auto map = value_of(map_with(R"("spawn": [1.5, 0, 2],
      "objectives": [[1, 2, 3], {"position": [4, 5, 6], "kind": "key"}],
      "guards": [{"position": [7, 0, 8], "yaw_deg": 270, "patrol": [[1, 0, 1]], "blocked_arcs": [[170, -170]]}],
      "markers": {"cage": [9, 9, 9]})"));
  EXPECT_EQ(map->spawn, Vec3(1.5, 0, 2));
  EXPECT_EQ(map->objectives.at(0).position, Vec3(1, 2, 3));
  EXPECT_EQ(map->objectives.at(1).kind, ObjectiveKind::key);
  EXPECT_EQ(map->guards.at(0).yaw_deg, -90);
  EXPECT_THAT(map->guards.at(0).patrol, ElementsAre(Vec3(1, 0, 1)));
  EXPECT_THAT(map->guards.at(0).blocked_arcs, ElementsAre(Arc{170, -170}));
  EXPECT_EQ(map->markers.at("cage"), Vec3(9, 9, 9));
}

TEST(MapFile, MistakesAreNamed) {
  const std::map<std::string, std::string> causes{
      {R"("fills": [{"from": [0, 0, 0], "to": [0, 0, 0], "block": "ston"}])",
       R"(map.json:2:57: fills[0].block: unknown block "ston"; did you mean "stone"?)"},
      {R"("fills": [{"from": [0, 0.5, 0], "to": [0, 0, 0], "block": "air"}])", "in whole numbers"},
      {R"("fills": [{"shape": "cone"}])", R"(expected "box", "cylinder" or "sphere")"},
      {R"("fills": [{"shape": "sphere", "radius": 0}])", "radius: found 0, expected a number from"},
      {R"("fills": [{"prefab": "tree", "at": [0, 0, 0]}])", "unknown prefab \"tree\""},
      {R"("prefabs": {"a": []}, "fills": [{"prefab": "a", "at": [0, 0, 0], "rotation_deg": 45}])",
       "found 45, expected 0, 90, 180 or 270"},
      {R"("prefabs": {"a": [{"prefab": "b", "at": [0, 0, 0]}], "b": [{"prefab": "a", "at": [0, 0, 0]}]})",
       R"("a" holds "b" holds "a")"},
      {R"("fills": [{"structure": "house.schem", "at": [0, 0, 0]}])", "names another file"},
      {R"("palette": {"air": {}})", "other than \"air\""},
      {R"("palette": {"a": {"like": "b"}, "b": {"like": "a"}})", "palette.b.like: unknown block"},
      {R"("palette": {"a": {"color": "red"}})", "expected a colour"},
      {R"("guards": [{"position": [0, 0], "yaw": 1}])", "did you mean \"yaw_deg\"?"},
      {R"("spawn": [0, 1e9, 0])", "spawn[1]: found 1e9, expected a number from -100000 to 100000"},
  };
  for (const auto& [members, cause] : causes)
    EXPECT_THAT(error_of(map_with(members)), HasSubstr(cause));
}

TEST(MapFile, BoundsHaveLimits) {
  const auto error_for = [](const std::string& max) {
    return error_of(parse_map(R"({"bounds": {"min": [0, 0, 0], "max": )" + max + "}}", "m"));
  };
  EXPECT_THAT(error_for("[2048, 0, 0]"),
              HasSubstr("found 2049 by 1 by 1 blocks, expected at most"));
  EXPECT_THAT(error_for("[5, -1, 5]"), HasSubstr("no less than \"min\""));
}

TEST(MapFile, TheWorkOfFillsHasALimit) {
  EXPECT_THAT(error_of(parse_map(R"({"bounds": {"min": [0, 0, 0], "max": [2047, 511, 2047]},
      "fills": [{"from": [0, 0, 0], "to": [2047, 511, 2047], "block": "stone"}]})",
                                 "m")),
              HasSubstr("fills[0]: the fills up to here cover over the limit"));
}

TEST(MapFile, PrefabsThatMultiplyOrNestTooDeepAreRefused) {
  const auto error_for = [](int depth, std::string_view at) {
    std::string prefabs = R"("prefabs": {"p0": [])";
    for (int level = 1; level <= depth; ++level) {
      prefabs += fmt::format(R"(, "p{}": [{{"prefab": "p{}", "at": {}}}])", level, level - 1, at);
    }
    return error_of(map_with(
        fmt::format(R"({}}}, "fills": [{{"prefab": "p{}", "at": [0, 0, 0]}}])", prefabs, depth)));
  };
  EXPECT_THAT(error_for(40, "[0, 0, 0]"), HasSubstr("over the limit of 16 deep"));
  EXPECT_THAT(error_for(15, "[[0,0,0], [0,0,1], [0,0,2], [0,0,3], [0,0,4]]"),
              HasSubstr("cover over the limit"));
}

TEST(CanonicalMap, DependsOnTheContentAndNotOnHowItWasWritten) {
  const auto canonical = [](std::string_view members) {
    return map_to_json(*value_of(map_with(members)));
  };
  const std::string whole =
      canonical(R"("fills": [{"from": [-9, 0, -9], "to": [9, 3, 9], "block": "log"}])");
  EXPECT_THAT(whole, HasSubstr("[\n{\"from\":[-9,0,-9],\"to\":[9,3,9],\"block\":\"log\"}]"));
  EXPECT_EQ(whole, canonical(R"("spawn": [-0.0, 0, 0e0], "palette": {"unused": {}}, "fills": [
      {"from": [9, 19, 9], "to": [-9, 2, -9], "block": "log"},
      {"from": [-9, 0, -9], "to": [9, 1, 9], "block": "log"},
      {"from": [-20, 4, -20], "to": [20, 20, 20], "block": "air"}])"));
  EXPECT_NE(whole, canonical(R"("palette": {"log": {"creaks": true}},
      "fills": [{"from": [-9, 0, -9], "to": [9, 3, 9], "block": "log"}])"));
}

TEST(CanonicalMap, ReadsBackAsTheSameBlocks) {
  std::mt19937 random(7);
  const auto corner = [&] { return BlockPos{random() % 21, random() % 21, random() % 21} - 10; };
  for (int round = 0; round < 20; ++round) {
    Map map{.world = World(BlockRegistry(), {BlockPos(-9), BlockPos(9)})};
    for (int fill = 0; fill < 60; ++fill) map.world.fill({corner(), corner()}, random() % 4);
    const auto copy = value_of(parse_map(map_to_json(map), "copy"));
    for (int index = 0; index < 19 * 19 * 19; ++index) {
      const BlockPos at = BlockPos{index % 19, index / 19 % 19, index / 361} - 9;
      ASSERT_TRUE(copy->world.type_at(at) == map.world.type_at(at)) << round;
    }
  }
}

}  // namespace
}  // namespace tiptoe::config
