#include "server/tools/maps/import_level.hpp"

#include <gmock/gmock.h>

#include "config/files/files.hpp"
#include "config/game/catalog.hpp"
#include "config/game/load_game.hpp"
#include "server/rounds/solver/solve.hpp"
#include "server/tools/heatmap/exposure.hpp"
#include "tests/kit/structure_files.hpp"
#include "tests/kit/temp_folder.hpp"
#include "world/ray.hpp"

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

config::Game game_of(const Result<ImportedLevel>& level) {
  if (!level) throw std::runtime_error(level.error().message);
  return config::load_game(level->game_file.string()).value();
}

// With the type's own settings the sprinter wins here on nearly every seed.
TEST_F(ImportLevel, ComesOutTense) {
  const solver::Report report =
      solver::solve(game_of(import_level("tests/structures/hut.schem", out, std::nullopt)), 10);
  EXPECT_EQ(report[solver::Strategy::careful].uncaught(), 10);
  EXPECT_LT(report[solver::Strategy::sprinter].wins(), 3);
  EXPECT_LT(report[solver::Strategy::walker].wins(), 3);
}

/// Whether a player can get to the second rope, and has a roof over them there.
bool rope_is_indoors(const config::Game& game) {
  const Vec3 rope = game.map->objectives[1].position;
  const auto places = heatmap::find_standing_places(*game.map, {});
  return places.at(floor_to_int(rope.x), floor_to_int(rope.z)) &&
         sight_blocker(game.map->world, rope, raised(rope, 8));
}

TEST_F(ImportLevel, PlantsCoverByARopeThatIsFarOutOnOpenLand) {
  const config::Game game =
      game_of(import_file("field.schem", test::schem_file(test::numbered_sketch({40, 1, 40}, 1))));
  const heatmap::Exposure exposure = heatmap::measure_exposure(*game.rules, false, [](double) {});
  EXPECT_EQ(exposure.share_at(game.map->objectives[1].position + Vec3(4, 0, 0)), 0);
}

/// Stone wherever `is_stone` says.
std::string stone_file(BlockPos size, const std::function<bool(BlockPos)>& is_stone) {
  return test::schem_file({size, {{"minecraft:air"}, {"minecraft:stone"}}, [&](BlockPos at) {
                             return is_stone(at) ? 1 : 0;
                           }});
}

TEST_F(ImportLevel, SinksAHouseThroughTheGroundThatItWasSavedWith) {
  const auto level = import_level("tests/structures/two-layers-of-ground.schem", out, std::nullopt);
  EXPECT_TRUE(rope_is_indoors(game_of(level)));
  EXPECT_THAT(level->notes, testing::ElementsAre(testing::HasSubstr("sunk 2 blocks")));
}

TEST_F(ImportLevel, SinksATowerToItsLowestDoor) {
  const auto level =
      import_file("tower.schem", stone_file({7, 10, 7}, [](BlockPos at) {
                    const bool door = at.x == 3 && at.z == 0 && at.y > 3 && at.y % 3 != 0;
                    return !door && (at.x % 6 == 0 || at.y % 3 == 0 || at.z % 6 == 0);
                  }));
  EXPECT_TRUE(rope_is_indoors(game_of(level)));
  EXPECT_THAT(level->notes, testing::ElementsAre(testing::HasSubstr("sunk 4 blocks")));
}

TEST_F(ImportLevel, SinksHalfAHouseOnAPlinthToItsOpenSide) {
  const auto level =
      import_file("half.schem", stone_file({9, 6, 7}, [](BlockPos at) {
                    return at.x < 7 && (at.y < 2 || at.y == 5 || at.x == 0 || at.z % 6 == 0);
                  }));
  EXPECT_TRUE(rope_is_indoors(game_of(level)));
}

TEST_F(ImportLevel, SaysThatNobodyCanGetIntoAShutHutAndLeavesItStanding) {
  const auto level = import_file("shut.schem", hut_file(false));
  EXPECT_TRUE(game_of(level).map->world.stops_sight({0, 3, 21})) << "its roof";
  EXPECT_THAT(level->notes, testing::ElementsAre(testing::HasSubstr("nobody can get in")));
}

TEST_F(ImportLevel, NeitherBuriesNorRemarksOnWhatHasNoRoom) {
  const auto cube = [](BlockPos at) { return at.y < 4; };
  const auto pyramid = [](BlockPos at) {
    return std::max(std::abs(at.x - 3), std::abs(at.z - 3)) + at.y <= 3;
  };
  const auto statue = [](BlockPos at) {
    return std::abs(at.x - 3) < 2 && (at.x != 3 || at.z != 0 || at.y < 3 || at.y > 4);
  };
  for (const auto& level : {import_file("with_a_nook.schem", stone_file({7, 6, 7}, statue)),
                            import_file("cube.schem", stone_file({7, 6, 7}, cube)),
                            import_file("pyramid.schem", stone_file({7, 6, 7}, pyramid))}) {
    EXPECT_TRUE(game_of(level).map->world.stops_sight({0, 2, 21}));
    EXPECT_THAT(level->notes, testing::IsEmpty());
  }
}

TEST_F(ImportLevel, TitlesAGameAsItsFileAndGivesEachItsOwnName) {
  for (const std::string stem :
       {"城堡", "风车", "Mühle", "城堡 2", "风车 2", R"(The "Old" \ {Inn})"}) {
    const config::Game game = game_of(import_file(stem + ".schem", hut_file(true)));
    EXPECT_EQ(game.title, stem);
    EXPECT_THAT(game.name, testing::MatchesRegex("[a-z0-9_]+"));
  }
  EXPECT_NE(config::ConfigFolder(out).load().value().find("muhle"), nullptr);
}

TEST_F(ImportLevel, TitlesSurviveHowSystemsStoreNames) {
  const auto title_of = [&](const std::string& stem) {
    return game_of(import_file(stem + ".schem", hut_file(true))).title;
  };
  EXPECT_EQ(title_of("Cafe\u0301"), "Café");
  EXPECT_EQ(title_of("Schlo\xdf"), "Schloß");
  EXPECT_EQ(title_of("old_mill"), "Old Mill");
  EXPECT_EQ(title_of(std::string(79, 'A') + "é"), std::string(79, 'A'));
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

TEST_F(ImportLevel, RefusesNoiseByItsLimitBeforeMakingAnything) {
  const auto level = import_file(
      "noise.schem",
      test::schem_file({{128, 64, 128}, {{"minecraft:stone"}, {"minecraft:dirt"}}, [](BlockPos at) {
                          return (at.x + at.y + at.z) % 2;
                        }}));
  ASSERT_FALSE(level);
  EXPECT_THAT(
      level.error().message,
      testing::HasSubstr(
          "noise.schem: it is too intricate: its blocks make over the limit of 1000000 boxes"));
  EXPECT_FALSE(exists(out));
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
