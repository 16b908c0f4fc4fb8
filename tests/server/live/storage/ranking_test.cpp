#include <gmock/gmock.h>

#include "server/live/storage/database.hpp"
#include "tests/kit/temp_folder.hpp"
#include "tests/server/live/storage/storage_kit.hpp"

namespace tiptoe::storage {
namespace {

using testing::ElementsAre;

struct Ranking : testing::Test {
  std::vector<std::string> ranked_replays(int limit) const {
    std::vector<std::string> ids;
    const auto boards = Database::open(folder.path())->ranked_replays(limit);
    for (const BoardReplays& board : boards.value())
      ids.insert(ids.end(), board.ids.begin(), board.ids.end());
    return ids;
  }

  test::TempFolder folder;
  WaitingStore times{folder.path()};
};

TEST_F(Ranking, TheFastestIsFirstAndATieGoesToTheEarlier) {
  EXPECT_EQ(times.record(win(9000, "Slow"))->rank, 1);
  EXPECT_EQ(times.record(win(5000, "Early"))->rank, 1);
  const Placing late = times.record(win(5000, "Late")).value();
  EXPECT_EQ(late.rank, 2);
  EXPECT_EQ(late.best_time_ms, 5000);

  const auto best = times.best();
  ASSERT_EQ(best.size(), 3);
  EXPECT_THAT(best[0].names, ElementsAre("Early"));
  EXPECT_THAT(best[1].names, ElementsAre("Late"));
  EXPECT_NE(best[0].id, best[1].id);
}

TEST_F(Ranking, GamesRulesAndPartySizesAreRankedApart) {
  ASSERT_TRUE(times.record(win(1000)));
  EXPECT_EQ(times.record(win(2000, "Fox", {"heist", "rules-a", 1}))->rank, 1);
  EXPECT_EQ(times.record(win(2000, "Fox", {"vault", "rules-b", 1}))->rank, 1);
  EXPECT_EQ(times.record(win(2000, "Fox", {"vault", "rules-a", 2}))->rank, 1);
  EXPECT_EQ(times.await<std::vector<BoardSummary>>(&Store::boards)->size(), 4);
  EXPECT_THAT(times.await<Board>(&Store::board, solo_board)->party_sizes, ElementsAre(1, 2));
}

TEST_F(Ranking, ALossCountsOnlyInTheTotals) {
  ASSERT_TRUE(times.record(win(4000)));
  const auto placing = times.record({.board = solo_board, .time_ms = 1000, .catches = 3});
  EXPECT_EQ(placing->rank, 0);
  EXPECT_EQ(placing->best_time_ms, 4000);
  EXPECT_EQ(times.best().size(), 1);
  EXPECT_THAT(times.totals(), ElementsAre(GameTotals{"vault", "rules-a", 2, 1, 3, 5000}));
}

TEST_F(Ranking, ATimeGivenTwiceCountsOnce) {
  RoundResult result = win(4000);
  result.id = "the-same";
  EXPECT_EQ(times.record(result)->rank, 1);
  EXPECT_EQ(times.record(result)->rank, 1);
  EXPECT_EQ(times.totals().at(0).rounds, 1);
}

TEST_F(Ranking, OnlyTimesOnTheBoardKeepTheirReplays) {
  for (int place = 1; place <= places_per_board; ++place) times.store->record(win(place), {});
  EXPECT_EQ(times.record(win(999))->rank, 0);
  EXPECT_FALSE(times.store->keeps_replay("replay-999"));
  EXPECT_TRUE(times.store->keeps_replay("replay-50"));

  EXPECT_EQ(times.record(win(0))->rank, 1);
  EXPECT_EQ(times.best().size(), places_per_board);
  EXPECT_FALSE(times.store->keeps_replay("replay-50"));

  EXPECT_EQ(times.await<int>(&Store::remove_time, times.best().front().id), 1);
  EXPECT_EQ(times.best().back().time_ms, 50) << "the time that was pushed off is back";
  EXPECT_FALSE(times.store->keeps_replay("replay-0"));
}

TEST_F(Ranking, PastTheLimitOnReplaysEveryBoardKeepsItsBest) {
  const BoardKey pairs{"vault", "rules-a", 2};
  for (const auto& result : {win(1), win(2), win(8, "Fox", pairs), win(9, "Owl", pairs)}) {
    ASSERT_TRUE(times.record(result));
  }
  EXPECT_THAT(ranked_replays(2), testing::UnorderedElementsAre("replay-1", "replay-8"));
}

TEST_F(Ranking, PastTheLimitOnReplaysPastDaysGiveWayToOtherGames) {
  for (const auto& result : {win(1), win(2)}) ASSERT_TRUE(times.record(result));
  for (int day = 11; day <= 15; ++day)
    ASSERT_TRUE(times.record(win(day, "Fox", {"daily", std::to_string(day), 1})));
  EXPECT_THAT(ranked_replays(4),
              testing::UnorderedElementsAre("replay-1", "replay-2", "replay-14", "replay-15"));
}

TEST_F(Ranking, ARemovedNameLeavesItsTimeAndNoTrace) {
  const std::string name = "x'); DROP TABLE times; --";
  RoundResult result = win(4000);
  result.names = {"Zoë", name};
  ASSERT_TRUE(times.record(result));
  EXPECT_THAT(times.best().at(0).names, ElementsAre("Zoë", name));

  EXPECT_EQ(times.await<int>(&Store::remove_name, name), 1);
  EXPECT_THAT(times.best().at(0).names, ElementsAre("Zoë", "Anonymous"));
  EXPECT_EQ(times.best().at(0).replay_id, "replay-4000");
  EXPECT_EQ(bytes_of(database_file(folder.path())).find(name), std::string::npos);
  EXPECT_EQ(times.await<int>(&Store::remove_name, name), 0);
}

}  // namespace
}  // namespace tiptoe::storage
