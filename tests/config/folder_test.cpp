#include "config/files/sources.hpp"
#include "config/game/catalog.hpp"
#include "config/game/save_game.hpp"
#include "tests/config/config_kit.hpp"

namespace tiptoe::config {
namespace {

using namespace std::chrono_literals;

std::string vault_seeing(int range) {
  return R"({"type": "vault", "sight": {"range": )" + std::to_string(range) + "}}";
}

class LiveFolder : public testing::Test {
 protected:
  /// Polls as the server does, on a made-up clock, and loads whenever it is told to.
  int reloads_during(std::chrono::milliseconds time) {
    int reloads = 0;
    for (const auto end = now + time; now < end; now += 50ms) {
      if (!config.poll(now)) continue;
      latest = config.load();
      ++reloads;
    }
    return reloads;
  }

  double vault_range() { return number_of(*value_of(latest).find("vault"), "sight.range"); }

  TempFolder folder;
  std::filesystem::path vault = folder.write("games/vault.json", vault_seeing(9));
  ConfigFolder config{folder.path()};
  Result<Catalog> latest = config.load();
  Watcher::Time now{};
};

TEST(Catalog, WithNoFolderOffersTheShippedGamesWithAzraelSneakFirst) {
  const Catalog catalog = value_of(ConfigFolder(std::nullopt).load());
  ASSERT_EQ(catalog.games.size(), shipped_names("games").size());
  EXPECT_EQ(catalog.games[0]->name, "azrael_sneak");
  EXPECT_EQ(catalog.games[1]->name, "azrael_sneak_easy");
  EXPECT_EQ(catalog.games[2]->name, "daily");
  EXPECT_LT(std::ranges::find(catalog.games, catalog.find("vault")),
            std::ranges::find(catalog.games, catalog.find("heist")));
  EXPECT_EQ(catalog.games[0]->map, catalog.games[1]->map);
  EXPECT_EQ(catalog.find("nothing"), nullptr);
}

TEST_F(LiveFolder, AddsReplacesAndHidesShippedFiles) {
  folder.write("games/night_shift.json", vault_seeing(5));
  folder.write("games/heist.json", R"({"enabled": false})");
  folder.write("games/.#vault.json", "an editor's lock");
  folder.write("maps/clearing.json", yard_map);
  folder.write("stray.json", "{}");
  folder.write("games/hard.json.txt", "{}");
  const Catalog catalog = value_of(config.load());
  EXPECT_EQ(vault_range(), 9);
  EXPECT_EQ(catalog.find("night_shift")->title, "Night Shift");
  EXPECT_EQ(catalog.find("heist"), nullptr);
  EXPECT_EQ(catalog.find("azrael_sneak")->map->spawn.z, -15.5);
  EXPECT_THAT(catalog.notes, ElementsAre(HasSubstr("stray.json: is not read"),
                                         HasSubstr("hard.json.txt: is not read")));
}

TEST_F(LiveFolder, ReportsTheMistakesOfEveryFile) {
  folder.write("games/vault copy.json", vault_seeing(5));
  folder.write("games/b.json", "{");
  folder.write("games/c.json", vault_seeing(0));
  EXPECT_THAT(error_of(config.load()), AllOf(HasSubstr("vault copy.json: a game's name"),
                                             HasSubstr("b.json:1:2"), HasSubstr("c.json:1:38")));
  EXPECT_THAT(error_of(ConfigFolder(folder.path() / "gone").load()), HasSubstr("is not a folder"));
}

TEST_F(LiveFolder, NeedsOneGame) {
  for (const std::string_view name : shipped_names("games")) {
    folder.write("games/" + std::string(name) + ".json", R"({"enabled": false})");
  }
  EXPECT_THAT(error_of(config.load()), HasSubstr("no game is enabled"));
}

TEST_F(LiveFolder, ReloadsOnceWhenASlowSaveHasFinished) {
  EXPECT_EQ(reloads_during(5s), 0);
  const std::string text = vault_seeing(33);
  for (std::size_t length = 0; length <= text.size(); ++length) {
    folder.write("games/vault.json", text.substr(0, length));
    ASSERT_EQ(reloads_during(100ms), 0);
  }
  EXPECT_EQ(reloads_during(5s), 1);
  EXPECT_EQ(vault_range(), 33);
}

TEST_F(LiveFolder, ASaveByRenamingCausesOneReloadAndNoDefaults) {
  for (const auto absence : {0ms, 200ms, 1000ms}) {
    const int range = 20 + static_cast<int>(absence / 100ms);
    std::filesystem::rename(vault, folder.path() / "games/vault.json~");
    EXPECT_EQ(reloads_during(absence), 0);
    std::filesystem::rename(folder.write("games/draft", vault_seeing(range)), vault);
    EXPECT_EQ(reloads_during(5s), 1);
    EXPECT_EQ(vault_range(), range);
  }
}

TEST_F(LiveFolder, AFileThatStaysAwayDoesNotBringBackTheShippedOne) {
  std::filesystem::remove(vault);
  EXPECT_EQ(reloads_during(5s), 1);
  EXPECT_THAT(error_of(latest), HasSubstr("vault.json: is gone"));
  EXPECT_THAT(error_of(config.load()), HasSubstr("vault.json: is gone"));
  folder.write("games/vault.json", vault_seeing(12));
  EXPECT_EQ(reloads_during(5s), 1);
  EXPECT_EQ(vault_range(), 12);
}

TEST_F(LiveFolder, WatchesNewGamesTheirMapsAndTheServerFile) {
  const auto game =
      folder.write("games/new.json", R"({"type": "azrael_sneak", "map": "../x/y.json"})");
  EXPECT_EQ(reloads_during(5s), 1);
  EXPECT_THAT(error_of(latest), HasSubstr("y.json"));
  folder.write("x/y.json", yard_map);
  EXPECT_EQ(reloads_during(5s), 1);
  EXPECT_NE(value_of(latest).find("new"), nullptr);
  folder.write("server.json", "{}");
  EXPECT_EQ(reloads_during(5s), 1);
  std::filesystem::remove(game);
  EXPECT_EQ(reloads_during(5s), 1);
  EXPECT_EQ(value_of(latest).find("new"), nullptr);
}

TEST_F(LiveFolder, SavingSettingsChangesOnlyWhatDiffersAndNeedsOneLoad) {
  const std::string before = "// Mine.\n" + vault_seeing(9);
  folder.write("games/vault.json", before);
  const Game game = *value_of(config.load()).find("vault");
  EXPECT_TRUE(
      save_game_settings(folder.path(), game, R"({"sight": {"range": 44, "mode": "binary"}})"));
  EXPECT_EQ(contents_of(vault), "// Mine.\n" + vault_seeing(44));
  latest = config.load();
  EXPECT_EQ(vault_range(), 44);
  EXPECT_EQ(reloads_during(5s), 0);
}

TEST_F(LiveFolder, SavingAShippedGameGivesItAFile) {
  const Game before = *value_of(latest).find("azrael_sneak_easy");
  EXPECT_TRUE(save_game_settings(folder.path(), before, R"({"meter": {"fill_seconds": 9}})"));
  const Game after = *value_of(config.load()).find("azrael_sneak_easy");
  EXPECT_EQ(number_of(after, "meter.fill_seconds"), 9);
  EXPECT_EQ(after.title, before.title);
}

TEST_F(LiveFolder, SettingsThatBreakTheGameAreNotSaved) {
  const Game game = *value_of(latest).find("vault");
  EXPECT_THAT(error_of(save_game_settings(folder.path(), game, R"({"sight": {"range": 0}})")),
              HasSubstr("sight.range: found 0"));
  EXPECT_THAT(error_of(save_game_settings(folder.path(), game, R"({"player": {"width": 30}})")),
              HasSubstr("spawn"));
  EXPECT_EQ(contents_of(vault), vault_seeing(9));
}

}  // namespace
}  // namespace tiptoe::config
