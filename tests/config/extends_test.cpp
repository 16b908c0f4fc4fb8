#include "config/game/save_game.hpp"
#include "tests/config/config_kit.hpp"

namespace tiptoe::config {
namespace {

Result<Game> game_among(const std::map<std::string, std::string>& files) {
  const TempFolder folder;
  for (const auto& [name, text] : files) folder.write("games/" + name + ".json", text);
  return load_game((folder.path() / "games" / (files.begin()->first + ".json")).string());
}

TEST(Extends, TakesTheRulesButNotTheName) {
  const Game game = value_of(game_from(R"({"extends": "heist"})"));
  EXPECT_EQ(game.rules_hash, value_of(load_game("heist")).rules_hash);
  EXPECT_EQ(game.title, "Game");
}

TEST(Extends, TheNearestFileWins) {
  const Game game = value_of(game_among(
      {{"a", R"({"extends": "b", "sight": {"range": 7}})"},
       {"b", R"({"extends": "heist", "sight": {"range": 8, "full_angle_deg": 30}, "map": )" +
                 std::string(yard_map) + "}"}}));
  EXPECT_EQ(number_of(game, "sight.range"), 7);
  EXPECT_EQ(number_of(game, "sight.full_angle_deg"), 30);
  EXPECT_EQ(number_of(game, "player.width"), 0.6);
  EXPECT_EQ(game.map->guards.size(), 1);
}

TEST(Extends, MeansTheShippedGameWhereItsOwnFileReplacesOrAnotherWithdrawsIt) {
  EXPECT_EQ(number_of(value_of(game_among({{"heist", R"({"extends": "heist"})"}})), "sight.range"),
            13);
  const auto game =
      game_among({{"a", R"({"extends": "heist"})"}, {"heist", R"({"enabled": false})"}});
  EXPECT_EQ(number_of(value_of(game), "sight.range"), 13);
}

TEST(Extends, AMapOfItsOwnEndsADailyDraw) {
  EXPECT_TRUE(value_of(game_from(R"({"extends": "daily"})")).daily);
  EXPECT_FALSE(value_of(game_from(R"({"extends": "daily", "map": "glade"})")).daily);
}

TEST(Extends, MistakesAreNamed) {
  EXPECT_THAT(error_of(game_from(R"({"extends": "hiest"})")),
              HasSubstr(R"(did you mean "heist"?)"));
  EXPECT_THAT(error_of(game_from(R"({"extends": "heist", "type": "statues"})")),
              HasSubstr("like the game that it extends"));
  EXPECT_THAT(
      error_of(game_among({{"a", R"({"extends": "b"})"}, {"b", R"({"extends": "./a.json"})"}})),
      HasSubstr("in a circle"));
  EXPECT_THAT(error_of(game_among(
                  {{"a", R"({"extends": "b"})"}, {"b", R"({"type": "vault", "sihgt": {}})"}})),
              HasSubstr("b.json:1:19"));
}

TEST(Extends, ASaveComparesWithWhatIsInherited) {
  const TempFolder folder;
  const auto file = folder.write("games/a.json", R"({"extends": "heist"})");
  const Game game = value_of(load_game(file.string()));
  // 60 is the type's default, and 0.7 is the heist's own.
  ASSERT_TRUE(save_game_settings(folder.path(), game,
                                 R"({"sight": {"range": 60}, "meter": {"fill_seconds": 0.7}})"));
  EXPECT_EQ(number_of(value_of(load_game(file.string())), "sight.range"), 60);
  EXPECT_THAT(contents_of(file), Not(HasSubstr("fill_seconds")));
}

}  // namespace
}  // namespace tiptoe::config
