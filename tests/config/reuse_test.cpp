#include <set>

#include "config/game/catalog.hpp"
#include "config/game/game_reader.hpp"
#include "config/map/boxes.hpp"
#include "tests/config/config_kit.hpp"
#include "tests/kit/large_maps.hpp"
#include "tests/kit/structure_files.hpp"

namespace tiptoe::config {
namespace {

class Reuse : public testing::Test {
 protected:
  /// As a later load of a running server reads it.
  Game read(std::string_view game) {
    diagnostics = {};
    const Document document = value_of(Document::load(folder.write("games/own.json", game)));
    const std::optional<Game> read =
        GameReader(folder.path(), Scrutiny::usual, parts).read(Field(document, diagnostics));
    if (!read) throw std::runtime_error(diagnostics.failure().value().message);
    return *read;
  }

  /// One block of it lies outside the yard.
  void write_hut(const std::string& block) const {
    const test::Sketch hut{{2, 1, 1}, {{block}}, [](BlockPos /*at*/) { return 0; }};
    folder.write("games/hut.mcstructure", mcstructure_file(hut));
  }

  static std::string vault_on(std::string_view map, std::string_view settings = "") {
    return fmt::format(R"({{"type": "vault", {} "map": {}}})", settings, map);
  }

  TempFolder folder;
  Diagnostics diagnostics;
  std::shared_ptr<GameParts> parts = std::make_shared<GameParts>();
};

TEST_F(Reuse, AReloadSharesEveryMapAndAllRulesThatHaveNotChanged) {
  ConfigFolder config(folder.path());
  const Catalog first = value_of(config.load());
  folder.write("games/vault.json", R"({"type": "vault", "sight": {"range": 9}})");
  for (const auto& game : value_of(config.load()).games) {
    EXPECT_EQ(game->map, first.find(game->name)->map) << game->name;
    EXPECT_EQ(game->rules == first.find(game->name)->rules,
              game->rules_hash == first.find(game->name)->rules_hash);
    if (game->name == "vault") {
      EXPECT_EQ(number_of(*game, "sight.range"), 9);
      EXPECT_EQ(game->rules->stage().sight.range, 9);
    }
  }
}

TEST_F(Reuse, AMapInPlaceOutlastsAnEditBesideItButNoneOfItsOwn) {
  const Game first = read(vault_on(yard_map));
  EXPECT_EQ(read(vault_on(yard_map, R"("sight": {"range": 9},)")).map, first.map);
  const Game paved = read(vault_on(replaced(std::string(yard_map), "stone", "bricks")));
  EXPECT_EQ(paved.rules->map().world.type_at({0, -1, 0}).name, "bricks");
  EXPECT_NE(paved.map_hash, first.map_hash);
}

TEST_F(Reuse, AReusedMapStillWatchesItsStructuresAndGivesItsNotes) {
  write_hut("minecraft:stone");
  const std::string game = vault_on(replaced(
      std::string(yard_map), "}],", R"(}, {"structure": "hut.mcstructure", "at": [20, 0, 0]}],)"));
  const Game first = read(game);
  EXPECT_EQ(read(game).map, first.map);
  EXPECT_TRUE(was_read(folder.path() / "games/hut.mcstructure", diagnostics));
  EXPECT_THAT(diagnostics.notes(), ElementsAre(HasSubstr("own.json:3:")));

  const Game moved_down = read("\n" + game);
  EXPECT_THAT(diagnostics.notes(), ElementsAre(HasSubstr("own.json:4:")));
  write_hut("minecraft:oak_planks");
  EXPECT_NE(read("\n" + game).map_hash, moved_down.map_hash);
}

TEST_F(Reuse, NothingIsKeptThatNoGameHolds) {
  const std::weak_ptr<const Map> map = read(vault_on(yard_map)).map;
  EXPECT_TRUE(map.expired());
}

TEST(LargeMap, StoresEqualSectionsOnceAndKeepsEveryBlock) {
  const Game game = value_of(game_from(test::sparse_game(3)));
  const World& world = game.map->world;
  std::set<const Section*> stored;
  world.section_bounds().for_each([&](BlockPos at) { stored.insert(world.section(at)); });
  EXPECT_EQ(stored.size(), 3) << "air, grass and a stone";
  EXPECT_EQ(merged_boxes(world).size(), 1 + 3 * 128 * 31);
  EXPECT_EQ(game.map_hash, "da358d919efb8fe3d3be7d5228a53152a30c50cddd9e335020ab98588887163b");
}

}  // namespace
}  // namespace tiptoe::config
