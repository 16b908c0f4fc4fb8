#include "config/files/sources.hpp"
#include "config/map/canonical.hpp"
#include "config/settings/settings.hpp"
#include "tests/config/config_kit.hpp"

namespace tiptoe::config {
namespace {

std::string sneak_on(std::string_view map) {
  return R"({"type": "azrael_sneak", "map": )" + std::string(map) + "}";
}

Result<Game> scenario_game(std::string_view text, const TempFolder& folder = {}) {
  const Document document = value_of(Document::parse(text, "scenario.json", folder.path()));
  Diagnostics diagnostics;
  const Field root(document, diagnostics);
  if (auto game = derive_game(root["game"], root["settings"], root["map"])) return *game;
  return diagnostics.failure();
}

TEST(GameFile, StatesOnlyWhatDiffersFromItsType) {
  const Game game = value_of(game_from(R"({"type": "azrael_sneak", "sight": {"range": 80}})"));
  EXPECT_EQ(number_of(game, "sight.range"), 80);
  EXPECT_EQ(number_of(game, "sight.full_angle_deg"), 75);
  EXPECT_EQ(game.title, "Game");
  const Game shipped = value_of(load_game("azrael_sneak"));
  EXPECT_EQ(game.map_hash, shipped.map_hash);
  EXPECT_NE(game.rules_hash, shipped.rules_hash);
}

TEST(GameFile, ATitleOrARestatedDefaultKeepsTheRulesHash) {
  EXPECT_EQ(
      value_of(game_from(R"({"type": "vault", "title": "x", "sight": {"range": 6e1}})")).rules_hash,
      value_of(load_game("vault")).rules_hash);
}

TEST(GameFile, TakesAMapInPlaceByPathOrByNameFromItsConfigFolder) {
  const std::string hash = value_of(game_from(sneak_on(yard_map))).map_hash;
  const TempFolder folder;
  folder.write("maps/yard.json", yard_map);
  for (const char* map : {R"("../maps/yard.json")", R"("..\\maps\\yard.json")", R"("yard")"}) {
    EXPECT_EQ(value_of(load_game(folder.write("games/g.json", sneak_on(map)).string())).map_hash,
              hash);
  }
}

TEST(GameFile, AMissingMapOrGameIsNamed) {
  EXPECT_THAT(error_of(game_from(sneak_on("\"clering\""))),
              AllOf(HasSubstr("game.json:1:33: map: "), HasSubstr("did you mean \"clearing\"?")));
  EXPECT_THAT(error_of(game_from(sneak_on("\"gone.json\""))), HasSubstr("No such file"));
  EXPECT_THAT(error_of(game_from(sneak_on("\".\""))), HasSubstr("it is not a file"));
  EXPECT_THAT(error_of(load_game("valt")), HasSubstr("did you mean \"vault\"?"));
}

TEST(GameFile, WhatIsWrongInPlayIsShownInTheMapFile) {
  const TempFolder folder;
  folder.write("yard.json", replaced(replaced(std::string(yard_map), "0, -15.5", "-0.5, -15.5"),
                                     "[15.5, 0", "[95.5, 0"));
  EXPECT_THAT(
      error_of(load_game(folder.write("g.json", sneak_on("\"yard.json\"")).string())),
      AllOf(HasSubstr("yard.json:4:12: spawn: "), HasSubstr("yard.json:5:18: objectives[0]: "),
            HasSubstr("(in the game \"g\")")));
}

TEST(GameFile, AnEyeInsideABlockOrAMissingSpawnIsRefused) {
  const std::string map(yard_map);
  const std::string roof = R"("fills": [{"from": [0, 4, 0], "to": [0, 4, 0], "block": "log"}, )";
  EXPECT_THAT(error_of(game_from(sneak_on(replaced(map, "\"fills\": [", roof)))),
              HasSubstr("map.guards[0].position: "));
  EXPECT_THAT(error_of(game_from(sneak_on(replaced(map, "\"spawn\"", "// ")))),
              HasSubstr("the key \"spawn\" is missing"));
}

TEST(GameFile, AWalledOffObjectiveLoads) {
  const std::string wall =
      R"("fills": [{"from": [-20, 0, 9], "to": [20, 20, 9], "block": "log"}, )";
  EXPECT_EQ(error_of(game_from(sneak_on(replaced(std::string(yard_map), "\"fills\": [", wall)))),
            "(no error)");
}

TEST(DerivedGame, MergesSettingsAndTakesAMapThatCouldNotBePlayed) {
  const Game game = value_of(scenario_game(R"({"game": "azrael_sneak_easy",
      "settings": {"sight": {"range": 7}}, "map": {"bounds": {"min": [0, 0, 0], "max": [5, 5, 5]}}})"));
  EXPECT_EQ(number_of(game, "sight.range"), 7);
  EXPECT_EQ(find_setting(game.settings, "sight.mode")->value, SettingValue("falloff"));
  EXPECT_EQ(game.map->world.bounds().max, BlockPos(5));
}

TEST(DerivedGame, FindsFilesFromTheScenarioAndReportsInIt) {
  const TempFolder folder;
  folder.write("deep/yard.json", yard_map);
  folder.write("deep/g.json", sneak_on("\"yard.json\""));
  EXPECT_EQ(value_of(scenario_game(R"({"game": "deep/g.json"})", folder)).map->spawn.z, -15.5);
  EXPECT_THAT(error_of(scenario_game(R"({"game": "vault", "settings": {"sigt": {}}})")),
              HasSubstr("scenario.json:1:32: settings.sigt: unknown key; did you mean \"sight\"?"));
}

TEST(RestoredGame, HasTheHashesOfEveryShippedGame) {
  for (const std::string_view name : shipped_names("games")) {
    const Game game = value_of(load_game(name));
    const Game restored =
        value_of(restore_game(name, game.type->name, settings_to_json(game.settings),
                              map_to_json(*game.map), game.script));
    EXPECT_EQ(restored.map_hash, game.map_hash) << name;
    EXPECT_EQ(restored.rules_hash, game.rules_hash) << name;
  }
  EXPECT_THAT(error_of(restore_game("g", "chess", "{}", yard_map)),
              HasSubstr("no game type \"chess\""));
}

}  // namespace
}  // namespace tiptoe::config
