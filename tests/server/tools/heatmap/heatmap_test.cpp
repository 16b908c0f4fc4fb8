#include <gmock/gmock.h>

#include "config/game/load_game.hpp"
#include "server/tools/heatmap/picture.hpp"
#include "server/tools/heatmap/summary.hpp"

namespace tiptoe::heatmap {
namespace {

Exposure exposure_of(const config::Game& game, bool crouching = false) {
  return measure_exposure(*game.rules, crouching, [](double) {});
}

/// A cat with one of each kind of thing round him. He is awake for half of the time, and then sees
/// all round.
config::Game yard_game() {
  const std::string settings = R"({"sight": {"full_angle_deg": 360, "close_range": 0, "range": 18},
      "guard": {"asleep_seconds": [4, 4], "waking_seconds": 1, "awake_seconds": [5, 5]}})";
  const std::string map = R"({"bounds": {"min": [-20, -1, -20], "max": [20, 9, 20]},
      "spawn": [0.5, 0, -11.5], "objectives": [[5.5, 0, 5.5], [-15.5, 0, -15.5]],
      "guards": [{"position": [0.5, 0, 0.5]}],
      "fills": [{"from": [-20, -1, -20], "to": [20, -1, 20], "block": "grass"},
                {"from": [-2, 0, -10], "to": [2, 3, -10], "block": "stone"},
                {"from": [-2, 0, 10], "to": [2, 3, 10], "block": "glass"},
                {"from": [15, 0, -2], "to": [15, 0, 2], "block": "log"},
                {"from": [-11, 0, -1], "to": [-9, 1, 1], "block": "bush"},
                {"from": [4, -1, -4], "to": [4, -1, -4], "block": "creaky_planks"},
                {"from": [-17, 0, -17], "to": [-15, 2, -15], "block": "stone"},
                {"from": [-16, 0, -16], "to": [-16, 2, -16], "block": "air"}]})";
  return config::restore_game("yard", "azrael_sneak", settings, map).value();
}

TEST(Heatmap, AnOpenPlaceIsSeenForAsLongAsTheGuardIsAwake) {
  const Exposure exposure = exposure_of(yard_game());
  EXPECT_NEAR(exposure.share_at({5.5, 0, 5.5}).value(), 0.5, 0.02);
  EXPECT_NEAR(exposure.share_at({0.5, 0, 12.5}).value(), 0.5, 0.02) << "behind glass";
}

TEST(Heatmap, CoverAndDistanceAreNeverSeen) {
  const Exposure exposure = exposure_of(yard_game());
  EXPECT_EQ(exposure.share_at({0.5, 0, -11.5}), 0) << "behind the wall";
  EXPECT_EQ(exposure.share_at({-9.5, 0, 0.5}), 0) << "in the bush";
  EXPECT_EQ(exposure.share_at({18.5, 0, 18.5}), 0) << "out of range";
}

TEST(Heatmap, ALowLogHidesOnlyACrouchingPlayer) {
  const config::Game game = yard_game();
  EXPECT_GT(exposure_of(game).share_at({16.5, 0, 0.5}), 0.4);
  EXPECT_EQ(exposure_of(game, true).share_at({16.5, 0, 0.5}), 0);
}

TEST(Heatmap, AStandingPlaceIsOneThatAPlayerCanGetTo) {
  const config::Game game = yard_game();
  const StandingPlaces places = find_standing_places(*game.map, game.rules->stage().player);
  EXPECT_NEAR(places.at(15, 0).value().y, 1, 1e-3) << "on the log";
  EXPECT_FALSE(places.at(0, -10)) << "on the wall";
  EXPECT_FALSE(places.at(-16, -16)) << "walled in";
}

TEST(Heatmap, APatrolSeesAPlaceAheadOfItForHalfOfTheTime) {
  const auto game = config::restore_game("hall", "vault", R"({"sight": {"range": 200}})", R"({
      "bounds": {"min": [-60, -1, -8], "max": [60, 19, 8]},
      "fills": [{"from": [-60, -1, -8], "to": [60, -1, 8], "block": "stone"}],
      "spawn": [55, 0, 0], "objectives": [[-55, 0, 0]],
      "guards": [{"position": [-40, 0, 0], "patrol": [[40, 0, 0], [-40, 0, 0]]}]})");
  ASSERT_TRUE(game) << game.error().message;
  EXPECT_NEAR(exposure_of(*game).share_at({55, 0, 0}).value(), 0.5, 0.05);
}

TEST(Heatmap, TheSummaryNamesAHiddenSpawnAndAWalledOffObjective) {
  const config::Game game = yard_game();
  EXPECT_THAT(summarize(game, exposure_of(game)),
              testing::AllOf(testing::HasSubstr("spawn: never seen"),
                             testing::ContainsRegex("objective 1[^\n]*seen [45].*% of the time"),
                             testing::ContainsRegex("objective 2[^\n]*no place to stand")));
}

TEST(HeatmapPicture, TellsEachKindOfGroundApart) {
  const config::Game game = yard_game();
  const Exposure exposure = exposure_of(game);
  EXPECT_EQ(terrain_at(*game.rules, exposure, 0, -10), Terrain::cover);
  EXPECT_EQ(terrain_at(*game.rules, exposure, 0, 10), Terrain::barrier);
  EXPECT_EQ(terrain_at(*game.rules, exposure, -10, 0), Terrain::bush);
  EXPECT_EQ(terrain_at(*game.rules, exposure, 4, -4), Terrain::creaky);
  EXPECT_EQ(terrain_at(*game.rules, exposure, -16, -16), Terrain::out_of_reach);
}

TEST(HeatmapPicture, ShowsEachPlaceInItsColourAndMarksCatches) {
  const config::Game game = yard_game();
  const Exposure exposure = exposure_of(game);
  const Vec3 open{-5.5, 0, 7.5};
  const Pixel pixel = MapFrame(game.map->world.bounds()).pixel_of(open);

  const Canvas plain = draw_heatmap("yard", *game.rules, exposure, {});
  EXPECT_EQ(plain.color_at(pixel), share_color(*exposure.share_at(open)));
  const std::vector<Vec3> catches{open, {1e5, 0, -1e5}};
  EXPECT_NE(draw_heatmap("yard", *game.rules, exposure, catches).color_at(pixel),
            plain.color_at(pixel));
  EXPECT_TRUE(plain.to_png().starts_with("\x89PNG"));
}

TEST(HeatmapPicture, TheScaleCanBeReadByLightnessAlone) {
  double darker = 0;
  for (int step = 0; step <= 20; ++step) {
    const Color color = share_color(step * step / 400.0);
    const double lightness =
        0.21 * (color >> 16) + 0.72 * ((color >> 8) & 0xff) + 0.07 * (color & 0xff);
    EXPECT_GT(lightness, darker) << step;
    darker = lightness;
  }
}

Canvas written(std::string_view words) {
  Canvas canvas({120, 30}, paper);
  canvas.text({4, 4}, words, ink);
  return canvas;
}

TEST(HeatmapText, FillsTheBoxThatItIsMeasuredBy) {
  const Canvas canvas = written("Heist 10");
  Pixel least = canvas.size();
  Pixel most{};
  for (int y = 0; y < canvas.size().y; ++y) {
    for (int x = 0; x < canvas.size().x; ++x) {
      if (canvas.color_at({x, y}) != ink) continue;
      least = {std::min(least.x, x), std::min(least.y, y)};
      most = {std::max(most.x, x), std::max(most.y, y)};
    }
  }
  EXPECT_EQ(least, Pixel(4, 4));
  EXPECT_EQ(most - least + 1, Pixel(Canvas::width_of("Heist 10"), Canvas::letter_height));
}

TEST(HeatmapText, ShowsWhatTheFontLacksAsOneQuestionMark) {
  EXPECT_TRUE(written("Mü城\n\x7f\xff").to_png() == written("M?????").to_png());
  EXPECT_FALSE(written("M").to_png() == written("M?").to_png());
}

}  // namespace
}  // namespace tiptoe::heatmap
