#include <gmock/gmock.h>

#include "config/game/load_game.hpp"
#include "server/rounds/solver/fairness.hpp"

namespace tiptoe::test {
namespace {

class LaterChapter : public testing::TestWithParam<const char*> {};

// scripts/fairness holds each to the same bar over many more seeds.
TEST_P(LaterChapter, IsFairAndItsParIsWithinASkilledPlayersReach) {
  const config::Game game = config::load_game(GetParam()).value();
  EXPECT_THAT(game.warnings, testing::IsEmpty());
  const solver::Report report = solver::solve(game, 5);
  ASSERT_THAT(missed_thresholds(report, {95, 15, 15, 150}), testing::IsEmpty());

  const double score = solver::median_of(report[solver::Strategy::skilled].score_seconds);
  EXPECT_GT(game.rules->stage().par_seconds, 1.1 * score);
  EXPECT_LT(game.rules->stage().par_seconds, 1.6 * score);
}

INSTANTIATE_TEST_SUITE_P(Story, LaterChapter,
                         testing::Values("story_2", "story_3", "story_4", "story_5", "story_6"));

}  // namespace
}  // namespace tiptoe::test
