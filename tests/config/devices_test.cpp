#include "config/check.hpp"
#include "config/game/game_reader.hpp"
#include "config/map/canonical.hpp"
#include "minigames/devices/traps.hpp"
#include "tests/config/config_kit.hpp"

namespace tiptoe::config {
namespace {

const std::string gate_list =
    R"("doors": [{"name": "gate", "from": [-20, 0, -10], "to": [20, 2, -10], "block": "bricks"}])";

std::string warnings_on(const std::string& map) {
  const TempFolder folder;
  const auto file = folder.write("game.json", R"({"type": "azrael_sneak", "map": )" + map + "}");
  std::string text;
  for (const std::string& warning : value_of(check(file.string(), {})).warnings) text += warning;
  return text;
}

std::string yard_and(const std::string& members) {
  return replaced(std::string(yard_map), R"("spawn")", members + R"(, "spawn")");
}

TEST(MapDevices, AreRecordedWhole) {
  const auto map = value_of(map_with(gate_list + R"(,
    "palette": {"step": {"halves": ["down", "east"]}},
    "prefabs": {"step": [{"from": [0, 0, 0], "to": [0, 0, 0], "block": "step"}]},
    "fills": [{"prefab": "step", "at": [5, 0, 5], "rotation_deg": 90}],
    "lights": [{"name": "lamp", "position": [1, 0, 1], "seconds": 3}],
    "levers": [{"position": [2, 0, 2], "opens": "gate", "puts_out": ["lamp"]}],
    "plates": [{"position": [3, 0, 3], "puts_out": "lamp"}],
    "keys": [{"position": [4, 0, 4], "opens": "gate"}],
    "checkpoints": [[6, 0, 6]], "put_back_below": -0.5,
    "guards": [{"position": [0, 0, 0], "patrol": [[1, 0, 0], {"position": [2, 0, 0], "yaw_deg": 270}]}])"));
  const auto again = value_of(parse_map(map_to_json(*map), "recorded"));
  EXPECT_EQ(map_to_json(*again), map_to_json(*map));
  ASSERT_EQ(again->devices.size(), 6);
  EXPECT_EQ(again->world.type_at({0, 1, -10}).name, "bricks");
  EXPECT_EQ(again->world.type_at({5, 0, 5}).halves, half::down | half::south);
  EXPECT_EQ(again->devices[1].seconds, 3);
  EXPECT_THAT(again->devices[2].targets, ElementsAre(0, 1));
  EXPECT_EQ(again->put_back_below, -0.5);
  EXPECT_EQ(again->guards[0].pauses.at(1).yaw_deg, -90);
}

TEST(MapDevices, AMistakeIsRefusedByLineAndCause) {
  const std::map<std::string, std::string> causes{
      {R"("levers": [{"position": [0, 0, 0], "opens": "gaet"}])",
       R"(levers[0].opens: no door is named "gaet"; did you mean "gate"?)"},
      {R"("plates": [{"position": [0, 0, 0]}])", "plates[0]: works nothing"},
      {R"("levers": [{"position": [0, 0, 0], "puts_out": "gate"}])", "no light is named"},
      {R"("keys": [{"position": [0.5, 1, -9.5], "opens": "gate"}])", "keys[0]: overlaps doors[0]"},
      {R"("checkpoints": [[0, 0, 0], [0.5, 0, 0.5]])", "checkpoints[1]: overlaps checkpoints[0]"},
      {R"("checkpoints": [[21, 0, 0]])", "checkpoints[0]: is outside the bounds"},
      {R"("lights": [{"name": "gate", "position": [0, 0, 0]}])", "another door or light is named"},
      {R"("put_back_below": -500)", "where the bounds end every fall"},
  };
  for (const auto& [members, cause] : causes) {
    const std::string error =
        error_of(map_with(std::string(gate_list).append(",\n").append(members)));
    EXPECT_THAT(error, AllOf(HasSubstr(cause), testing::ContainsRegex(":[2-9]:[0-9]+: "),
                             Not(HasSubstr("\n"))));
  }
  EXPECT_THAT(
      error_of(map_with(R"("doors": [{"name": "a", "from": [-20, 0, -20], "to": [20, 2, 20]}])")),
      HasSubstr("over the limit of 4096 blocks"));
}

TEST(Traps, CheckNamesADoorThatStaysShut) {
  EXPECT_THAT(warnings_on(yard_and(gate_list)),
              HasSubstr(R"(doors[0]: nothing opens the door "gate")"));
  const std::string key = R"(, "keys": [{"position": [0.5, 0, -8.5], "opens": "gate"}])";
  EXPECT_THAT(warnings_on(yard_and(gate_list + key)),
              HasSubstr(R"(keys[0]: the key of the door "gate" is behind its own door)"));
  EXPECT_EQ(warnings_on(yard_and(gate_list + replaced(key, "-8.5", "-12.5"))), "");
}

TEST(Traps, CheckNamesAnEdgeUnlessAFallIsPutBack) {
  const std::string island =
      replaced(std::string(yard_map), R"("min": [-20, -1, -20])", R"("min": [-24, -6, -20])");
  EXPECT_THAT(warnings_on(island), HasSubstr("a player can fall from the edge at [-19.5, 0, "));
  EXPECT_EQ(warnings_on(replaced(island, R"("spawn")", R"("put_back_below": -3, "spawn")")), "");
}

// A shipped game is a document that lies in no folder.
TEST(Traps, AreSoughtInAShippedGameThatIsCheckedByName) {
  const Document game = value_of(Document::parse(
      R"({"type": "azrael_sneak", "map": )" + yard_and(gate_list) + "}", "game.json"));
  Diagnostics diagnostics;
  GameReader(config_folder_of(game), Scrutiny::traps).read(Field(game, diagnostics));
  EXPECT_THAT(diagnostics.warnings(), testing::Contains(HasSubstr("nothing opens the door")));
}

TEST(Traps, TheShippedLevelsWithDevicesHaveNone) {
  EXPECT_THAT(value_of(check("docs/examples/manor", {})).warnings, testing::IsEmpty());
  for (const char* name : {"story_5", "story_6"}) {
    EXPECT_THAT(find_traps(*value_of(load_game(name)).rules), testing::IsEmpty()) << name;
  }
}

}  // namespace
}  // namespace tiptoe::config
