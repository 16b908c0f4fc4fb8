#include "config/map/load_map.hpp"
#include "minigames/random.hpp"
#include "tests/kit/vox_writer.hpp"
#include "tests/kit/world_files.hpp"
#include "tests/server/tools/editor/editor_kit.hpp"

namespace tiptoe::editor {
namespace {

std::string yard_with(std::string_view old_text, std::string_view new_text) {
  std::string map(yard_map);
  return map.replace(map.find(old_text), old_text.size(), new_text);
}

TEST_F(Editor, JoinsBlocksIntoOneFillAndKeepsEveryComment) {
  for (const char* cell : {"1,0,2", "2,0,2", "3,0,2", "1,1,2", "2,1,2", "3,1,2"})
    fill(cell, cell, "stone");
  EXPECT_EQ(saved(), yard_with(R"( } // mown)", R"( }, // mown

    // Built in the editor.
    { "from": [1, 0, 2], "to": [3, 1, 2], "block": "stone" })"));
}

TEST_F(Editor, ErasingItsOwnBlocksLeavesNoFillOfAir) {
  fill("0,0,0", "4,0,0", "stone");
  fill("6,0,6", "6,0,6", "gold");
  fill("4,0,0", "4,0,0", "air");
  fill("6,0,6", "6,0,6", "air");
  EXPECT_THAT(saved(), testing::EndsWith(R"(editor.
    { "from": [0, 0, 0], "to": [3, 0, 0], "block": "stone" }
  ]
}
)"));
}

TEST_F(Editor, TidiedFillsGiveTheBlocksThatWereBuilt) {
  World wanted = config::parse_map(yard_map, "yard").value()->world;
  Random random(5);
  const auto below = [&](int count) { return floor_to_int(random.within({0, 1.0 * count})); };
  for (int edit = 1; edit <= 120; ++edit) {
    const BlockPos from{below(3), below(2) - 1, below(3)};
    const BlockPos to = from + BlockPos(below(2), below(2), below(2));
    const char* block = std::array{"air", "stone", "gold"}[below(3)];
    fill(fmt::format("{},{},{}", from.x, from.y, from.z), fmt::format("{},{},{}", to.x, to.y, to.z),
         block);
    wanted.fill({from, to}, wanted.blocks().find(block).value());
    if (edit % 4 != 0) continue;
    const auto built = config::parse_map(saved(), "yard").value();
    BlockBox{{0, -1, 0}, {3, 1, 3}}.for_each([&](BlockPos at) {
      ASSERT_EQ(built->world.type_at(at).name, wanted.type_at(at).name) << "after edit " << edit;
    });
  }
  EXPECT_LT(std::ranges::count(on_disk(), '\n'), 60);
}

TEST_F(Editor, CopiesOfAPrefabShareAFill) {
  for (const char* at : {"[1,0,1]", "[3,0,1]", "[5,0,1]", R"([1,0,4],"rotation_deg":90)"})
    ask("change", fmt::format(R"({{"fills":[{{"prefab":"post","at":{}}}]}})", at));
  EXPECT_THAT(saved(), HasSubstr(R"(
    { "prefab": "post", "at": [[1, 0, 1], [3, 0, 1], [5, 0, 1]] },
    { "prefab": "post", "at": [1, 0, 4], "rotation_deg": 90 }
)"));
  EXPECT_EQ(ask("prefab", R"({"name": "post"})").dump(),
            R"([{"block":"log","from":[0,0,0],"to":[0,1,1]}])");
}

TEST_F(Editor, ChangesPlacesAndSettingsWhereTheyAreWritten) {
  change(R"({"path":["spawn"],"set":[1.5,0,-5.5]})");
  EXPECT_EQ(saved(), yard_with("[0.5, 0, -6.5],", "[1.5, 0, -5.5],"));
  change(
      R"({"path":["guards",0,"patrol"],"add":[1,0,1]}, {"path":["guards",0,"patrol"],"add":[2,0,2]},
            {"path":["objectives"],"add":[3,0,3]}, {"path":["objectives",0],"remove":true},
            {"path":["lights"],"add":{"name":"lamp","position":[4,0,4]}},
            {"file":"game","path":["sight","range"],"set":40})");
  EXPECT_THAT(saved(), HasSubstr(R"("yaw_deg": 180, "patrol": [[1, 0, 1], [2, 0, 2]] }],)"));
  EXPECT_THAT(on_disk(), HasSubstr(R"("objectives": [[3, 0, 3]],)"));
  EXPECT_THAT(on_disk(), HasSubstr(R"(  ],
  "lights": [
    { "name": "lamp", "position": [4, 0, 4] }
  ]
})"));
  EXPECT_EQ(on_disk("games/yard.json"), R"({
  "type": "azrael_sneak", // the cat
  "map": "yard",
  "sight": { "close_range": 2, "range": 40 }
}
)");
}

TEST_F(Editor, UndoesAndRedoesEveryStepEvenPastASave) {
  constexpr int steps = 40;
  for (int step = 0; step < steps; ++step)
    change(fmt::format(R"({{"path":["markers","m{}"],"set":[0,0,0]}})", step));
  const std::string last = saved();
  for (int step = 0; step < steps; ++step) ask("undo");
  EXPECT_TRUE(ask("undo")["undo"].is_null());
  EXPECT_EQ(saved(), yard_map);
  for (int step = 0; step < steps; ++step) ask("redo");
  EXPECT_EQ(saved(), last);
  ask("undo");
  EXPECT_TRUE(fill("0,0,0", "0,0,0", "stone")["redo"].is_null());
}

TEST_F(Editor, RefusesABadChangeByItsCauseAndKeepsTheLevel) {
  const std::vector<std::pair<std::string, std::string>> causes{
      {R"({"fills":[{"from":[0,0,0],"to":[0,0,0],"block":"stoen"}]})", R"(did you mean "stone")"},
      {R"({"fills":[7]})", "expected an object"},
      {R"({"changes":[{"path":["guards",3],"remove":true}]})", "not in the file"},
      {R"({"changes":[{"path":["spawn","x"],"set":1}]})", "not in the file"},
      {R"({"changes":[{"path":["bounds"],"add":1}]})", "not in the file"},
      {R"({"changes":[{"path":[],"set":3}]})", "expected an object"},
      {R"({"changes":[{"path":["spawn"]}]})", "remove"},
      {R"({"changes":[{"file":"server","path":["spawn"],"set":[0,0,0]}]})", R"("map" or "game")"},
      {R"({"changes":[{"file":"game","path":["sight","range"],"set":-1}]})", "sight.range"},
      {R"({"changes":[{"file":"game","path":["map"],"set":"vault"}]})", "another map"},
      {R"({"revision":0,"changes":[{"path":["objectives",0],"remove":true}]})", "meanwhile"},
      {"{", "syntax error"}};
  for (const auto& [body, cause] : causes) EXPECT_THAT(refusal("change", body), HasSubstr(cause));
  EXPECT_EQ(ask("open")["unsaved"], false);
}

TEST_F(Editor, ListsMistakesByTheirPlaceInTheMap) {
  EXPECT_EQ(ask("open")["mistakes"].size(), 0U);
  const nlohmann::json mistakes = fill("0,0,-7", "0,1,-7", "stone")["mistakes"];
  ASSERT_EQ(mistakes.size(), 1U);
  EXPECT_EQ(mistakes[0]["path"], "spawn");
  ask("undo");
  change(R"({"path":["doors"],"add":{"name":"gate","from":[3,0,3],"to":[3,1,3]}})");
  EXPECT_THAT(ask("traps")[0]["path"].get<std::string>(), HasSubstr("doors[0]"));
  ask("undo");
  EXPECT_EQ(ask("traps").size(), 0U);
  fill("2,0,-8", "2,3,7", "stone");
  EXPECT_EQ(ask("traps").at(0)["path"], "objectives[0]");
}

TEST_F(Editor, MarksABrokenPatrolAndStartsNoRoundOnIt) {
  folder.write("games/yard.json", R"({"extends": "heist", "map": "yard"})");
  restart();
  change(R"({"path":["guards",0,"patrol"],"add":[4.5,0,4.5]})");
  EXPECT_EQ(fill("4,0,4", "4,2,4", "stone")["mistakes"].at(0)["path"], "guards[0].patrol[0]");
  ask("save");
  restart();
  EXPECT_EQ(page->post("picture").status, 200);
  for (const char* action : {"verdict", "watch", "heat", "play", "keep"})
    EXPECT_THAT(refusal(action), HasSubstr("mistakes first"));
  EXPECT_THAT(refusal("bots"), HasSubstr("patrol point"));
  EXPECT_EQ(fill("4,0,4", "4,2,4", "air")["mistakes"].size(), 0U);
  ask("play");
}

TEST_F(Editor, TakesAStructureFileAsAPrefabOverNoOtherFile) {
  folder.write("structures/old_hut.vox", "another");
  const std::string hut =
      test::vox::file(test::vox::model({2, 2, 2}, {{0, 0, 0, 1}, {1, 1, 1, 2}}));
  EXPECT_EQ(ask("structure", hut, "../../Old Hut.vox")["map"]["prefabs"][1], "old_hut");
  EXPECT_EQ(ask("prefab", R"({"name": "old_hut"})").size(), 2U);
  EXPECT_THAT(saved(),
              HasSubstr(R"({ "structure": "../structures/old_hut_2.vox", "at": [-1, 0, -1])"));
  EXPECT_EQ(on_disk("structures/old_hut.vox"), "another");
  EXPECT_EQ(on_disk("structures/old_hut_2.vox"), hut);
  EXPECT_THAT(refusal("structure", "no structure", "notes.txt"), HasSubstr("notes.txt: "));
  EXPECT_THAT(refusal("import", "no structure", "notes.txt"), testing::StartsWith("notes.txt: "));
}

TEST_F(Editor, TakesTheChosenPartOfAnArchiveOrAWorld) {
  const std::string hut = test::vox::file(test::vox::model({2, 2, 2}, {{0, 0, 0, 1}}));
  const std::string pack = test::zip_file({{"a/hut.vox", hut}, {"a/shed.vox", hut}});
  EXPECT_THAT(refusal("structure", pack, "village.zip"),
              testing::AllOf(testing::StartsWith("village.zip: "), HasSubstr("--entry:\n  a/hut")));
  page->part = {"entry", "a/shed.vox"};
  EXPECT_EQ(ask("structure", pack, "village.zip")["map"]["prefabs"][1], "shed");
  EXPECT_EQ(on_disk("structures/shed.vox"), hut);

  const std::string rock = test::subchunk_full_of("minecraft:stone");
  const std::string world = test::zip_file(test::world_files(
      test::table_file({test::table_block(1, {{test::subchunk_key({1, 0, 0}), rock}})}), ""));
  page->part = {"box", "16,0,0,19,1,3"};
  ask("structure", world, "Quarry.mcworld");
  EXPECT_EQ(ask("prefab", R"({"name": "quarry"})").dump(),
            R"([{"block":"minecraft:stone","from":[-2,0,-2],"to":[1,1,1]}])");
  EXPECT_EQ(ask("import", world, "Pit.mcworld")["name"], "pit");
  EXPECT_TRUE(std::filesystem::is_empty(folder.path() / ".tiptoe-edit/upload"));
}

}  // namespace
}  // namespace tiptoe::editor
