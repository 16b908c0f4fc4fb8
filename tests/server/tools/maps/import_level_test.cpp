#include "server/tools/maps/import_level.hpp"

#include <gmock/gmock.h>

#include "config/files/files.hpp"
#include "config/game/catalog.hpp"
#include "config/game/load_game.hpp"
#include "server/tools/heatmap/exposure.hpp"
#include "tests/kit/structure_files.hpp"
#include "tests/kit/temp_folder.hpp"

namespace tiptoe::maps {
namespace {

/// A room on a floor, 7 blocks square, with or without a door in its far wall.
std::string hut_file(bool with_door) {
  return test::gzipped(
      test::schem_file({{7, 4, 7},
                        {{"minecraft:air"}, {"minecraft:stone"}, {"minecraft:oak_door"}},
                        [=](BlockPos at) {
                          if (with_door && at.x == 3 && at.z == 6 && at.y % 3 != 0) return 2;
                          return at.x % 6 == 0 || at.y % 3 == 0 || at.z % 6 == 0 ? 1 : 0;
                        }}));
}

class ImportLevel : public testing::Test {
 protected:
  Result<ImportedLevel> import_file(const std::string& file, const std::string& bytes,
                                    const std::optional<std::string>& name = std::nullopt) {
    return import_level(folder.write(file, bytes), out, name);
  }

  test::TempFolder folder;
  std::filesystem::path out = folder.path() / "new" / "config";
};

TEST_F(ImportLevel, MakesAFolderThatAServerOffersEvenOnceTheOriginalIsGone) {
  const ImportedLevel level = import_file("Old Hut (2).schem", hut_file(true)).value();
  std::filesystem::remove(folder.path() / "Old Hut (2).schem");
  EXPECT_NE(config::ConfigFolder(out).load().value().find("old_hut_2"), nullptr);
  EXPECT_THAT(config::read_file(out / "server.json", 1000).value(),
              testing::HasSubstr("old_hut_2"));
  EXPECT_THAT(level.notes, testing::ElementsAre(testing::HasSubstr("minecraft:oak_door (2)")));
}

TEST_F(ImportLevel, HidesTheSpawnAndPutsEveryRopeWhereAPlayerCanStand) {
  for (const bool with_door : {true, false}) {
    const auto level = import_file("hut.schem", hut_file(with_door), with_door ? "open" : "shut");
    const config::Game game = config::load_game(level.value().game_file.string()).value();
    const heatmap::Exposure exposure = heatmap::measure_exposure(*game.rules, false, [](double) {});
    EXPECT_EQ(exposure.share_at(game.map->spawn), 0);
    for (const Objective& rope : game.map->objectives)
      EXPECT_TRUE(exposure.share_at(rope.position));

    const BlockPos roof = block_containing(raised(game.map->objectives[1].position, 2));
    EXPECT_EQ(game.map->world.stops_sight(roof), with_door);
  }
}

TEST_F(ImportLevel, TheManualsExampleHasItsRopeInsideTheMill) {
  const auto level = import_level("docs/examples/mill.schem", out, std::nullopt);
  ASSERT_TRUE(level) << level.error().message;
  const config::Game game = config::load_game(level->game_file.string()).value();
  const BlockPos floor = block_containing(raised(game.map->objectives[1].position, -1));
  EXPECT_EQ(game.map->world.type_at(floor).name, "minecraft:spruce_planks");
}

TEST_F(ImportLevel, NeverOverwrites) {
  const auto map = folder.write("new/config/maps/hut.json", "mine");
  const auto level = import_file("hut.schem", hut_file(true));
  EXPECT_THAT(level.error().message, testing::HasSubstr("hut.json already exists"));
  EXPECT_EQ(config::read_file(map, 100).value(), "mine");
  EXPECT_FALSE(exists(out / "structures"));
}

TEST_F(ImportLevel, AddsToAFolderWithoutChangingItsDefaultGame) {
  folder.write("new/config/notes.txt", "mine");
  ASSERT_TRUE(import_file("hut.schem", hut_file(true)));
  EXPECT_FALSE(exists(out / "server.json"));
}

TEST_F(ImportLevel, TakesBackWhatItWroteWhenALaterFileFails) {
  folder.write("new/config/games", "a file where the folder should be");
  EXPECT_FALSE(import_file("hut.schem", hut_file(true)));
  EXPECT_FALSE(exists(out / "maps") || exists(out / "structures"));
}

TEST_F(ImportLevel, RefusesABadFileOrNameBeforeMakingAnything) {
  const auto refusal = [](const Result<ImportedLevel>& level) {
    return level ? "accepted" : level.error().message;
  };
  using testing::HasSubstr;
  EXPECT_THAT(refusal(import_file("a.schem", hut_file(true).substr(0, 50))), HasSubstr("cut off"));
  EXPECT_THAT(refusal(import_file("vault.schem", hut_file(true))), HasSubstr("shipped"));
  EXPECT_THAT(refusal(import_file("a.schem", hut_file(true), "../b")), HasSubstr("--name"));
  EXPECT_THAT(refusal(import_file("a.schem", schem_file(test::numbered_sketch({2048, 1, 1}, 1)))),
              HasSubstr("with a meadow round it"));
  EXPECT_FALSE(exists(out));
}

}  // namespace
}  // namespace tiptoe::maps
