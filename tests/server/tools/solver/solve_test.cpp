#include "server/rounds/solver/solve.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "config/game/load_game.hpp"
#include "server/rounds/solver/fairness.hpp"
#include "server/tools/heatmap/summary.hpp"
#include "server/tools/maps/import_level.hpp"
#include "server/tools/solver/report.hpp"
#include "tests/kit/playtest.hpp"
#include "tests/kit/temp_folder.hpp"

namespace tiptoe::test {
namespace {

using enum solver::Strategy;

constexpr int seeds = 50;

solver::Report solve_shipped(std::string_view name) {
  return solver::solve(config::load_game(name).value(), seeds);
}

config::Game sneak_on(const Map& map) {
  config::Game game = config::load_game("azrael_sneak").value();
  game.map = std::make_shared<Map>(map);
  return config::with_rules(game);
}

TEST(Solver, TheClearingRewardsCareAndTakesTwoToFourMinutes) {
  const solver::Report report = solve_shipped("azrael_sneak");
  ASSERT_GE(report[careful].uncaught(), 0.9 * seeds);
  EXPECT_LT(report[sprinter].uncaught(), 0.3 * seeds);
  const double median_seconds = report[careful].uncaught_seconds[report[careful].uncaught() / 2];
  EXPECT_GE(median_seconds, 120);
  EXPECT_LE(median_seconds, 240);
}

TEST(Solver, WholeRoundsShowThatACatchInTheClearingCostsNothing) {
  const solver::Report report = solver::solve(config::load_game("azrael_sneak").value(), 10);
  EXPECT_EQ(report[walker].wins(), 10);
  EXPECT_LT(report[walker].uncaught(), 3);
  EXPECT_LT(report[parkers].score_seconds.front(), report[skilled].score_seconds.front());
  EXPECT_THAT(missed_thresholds(report, {.min_skilled_wins = 95, .min_skill_gain = 15}),
              testing::IsEmpty());
  EXPECT_THAT(missed_thresholds(report, {.max_lazy_wins = 15}),
              testing::Contains("The walker strategy wins 100.0%, over the threshold of 15%."));
}

TEST(Solver, TheFirstChapterIsFairAndADashIsWorthItsNoise) {
  config::Game game = config::load_game("story_1").value();
  const solver::Report report = solver::solve(game, 20);
  EXPECT_THAT(missed_thresholds(report, {95, 15, 15, 150}), testing::IsEmpty());
  find_setting(game.settings, "player.sprint_speed")->value = 0.0;
  EXPECT_GT(solver::median_of(solver::solve(config::with_rules(game), 20)[skilled].score_seconds),
            solver::median_of(report[skilled].score_seconds));
}

TEST(Thresholds, EachNamesItsMiss) {
  solver::Report report{.seeds = 2};
  report[skilled].score_seconds = {90};
  report[careful].score_seconds = {100, 100};
  report[parkers].score_seconds = {108};
  EXPECT_THAT(missed_thresholds(report, {}), testing::IsEmpty());
  EXPECT_THAT(missed_thresholds(report, {50, 10, 50, 120}), testing::IsEmpty());
  EXPECT_THAT(missed_thresholds(report, {51, 11, 49, 121}),
              testing::ElementsAre(
                  "The skilled bot wins 50.0%, under the threshold of 51%.",
                  "The skilled bot's gain on the careful one is 10.0%, under the threshold of 11%.",
                  "The parkers strategy wins 50.0%, over the threshold of 49%.",
                  "Of the skilled bot's score, the parkers strategy takes 120.0%, under the "
                  "threshold of 121%."));
  report[skilled] = {};
  EXPECT_EQ(missed_thresholds(report, {.min_skill_gain = 0}).size(), 1);
}

TEST(Solver, TheHeistRewardsCare) {
  const solver::Report report = solve_shipped("heist");
  EXPECT_GE(report[careful].uncaught(), 0.9 * seeds);
  EXPECT_LT(report[sprinter].uncaught(), 0.3 * seeds);
}

TEST(Solver, WinsEveryOtherShippedGame) {
  for (const char* name : {"azrael_sneak_easy", "vault", "statues"}) {
    EXPECT_GE(solve_shipped(name)[careful].uncaught(), 0.9 * seeds) << name;
  }
}

TEST(Solver, ItsBestWinPlaysAgainUncaught) {
  const solver::Report report = solver::solve(config::load_game("azrael_sneak").value(), 3);
  ASSERT_TRUE(report.best);
  scenario::Playback playback(*report.best);
  while (playback.advance()) {
  }
  EXPECT_EQ(playback.state().outcome, Outcome::won);
  EXPECT_EQ(playback.state().players[0].catches, 0);
  EXPECT_EQ(playback.state().tick / 20.0, report[careful].uncaught_seconds.front());
}

TEST(Solver, JumpsALowWallAndNamesAnObjectiveBehindAHighOne) {
  Map map = Playtest("azrael_sneak", 32).map;
  map.objectives = {{{-20.5, 0, -20.5}}, {{20.5, 0, -20.5}}};
  const auto wall_in = [&](int top) {
    fill(map.world, {15, 0, -26}, {25, top, -16}, "stone");
    fill(map.world, {16, 0, -25}, {24, top, -17}, "air");
  };
  wall_in(0);
  EXPECT_GT(solver::solve(sneak_on(map), 5)[careful].uncaught(), 0);

  wall_in(1);
  const solver::Report report = solver::solve(sneak_on(map), 5);
  EXPECT_EQ(report.unreachable_objective, 1);
  EXPECT_EQ(report[careful].uncaught(), 0);
}

TEST(Solver, NumbersObjectivesAsTheHeatMapDoesAndGivesProgramsTheIndex) {
  Map map = Playtest("azrael_sneak", 16).map;
  map.spawn = {-12.5, 0, 12.5};
  map.objectives = {{{-12.5, 0, -12.5}}, {{10.5, 0, -10.5}}};
  fill(map.world, {6, 0, -15}, {14, 3, -7}, "stone");
  const config::Game game = sneak_on(map);
  const solver::Report report = solver::solve(game, 1);

  EXPECT_THAT(report_text(game, report, "", {}),
              testing::HasSubstr("objective 2 at [10.5, 0, -10.5]"));
  EXPECT_THAT(summarize(game, heatmap::measure_exposure(*game.rules, false, [](double) {})),
              testing::ContainsRegex("objective 2[^\n]*no place to stand"));
  EXPECT_EQ(nlohmann::json::parse(report_json(game, report, "", {}))["no_route"]["objective"], 1);
}

// The nearest place to the hut's rope sees it exactly past the corner of a wall.
TEST(Solver, TheCarefulBotStandsWhereARopeIsSurelyInReach) {
  const TempFolder folder;
  const auto level = maps::import_level("tests/structures/hut.schem", folder.path(), std::nullopt);
  const config::Game game = config::load_game(level.value().game_file.string()).value();
  EXPECT_EQ(solver::solve(game, 20)[careful].uncaught(), 20);
}

}  // namespace
}  // namespace tiptoe::test
