#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "server/live/storage/backup.hpp"
#include "server/live/storage/database.hpp"
#include "server/live/storage/finish_dates.hpp"
#include "tests/kit/temp_folder.hpp"
#include "tests/server/live/storage/storage_kit.hpp"

namespace tiptoe::storage {
namespace {

using testing::HasSubstr;

struct Durability : testing::Test {
  test::TempFolder folder;
};

/// While it lives, no file of this process can be written.
class FullDisk {
 public:
  FullDisk() {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit none{0, usual_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &none);
  }
  ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }

 private:
  rlimit usual_{};
};

/// Keeps the store writing ever faster times, and dies as the `last` one gets its rank.
void record_until_killed(const std::filesystem::path& folder, const BoardKey& board, int last) {
  WaitingStore times(folder);
  for (int round = 1; round < last; ++round) {
    times.record(win(1000 - round, std::to_string(round), board)).value();
  }
  std::promise<void> ranked;
  times.store->record(win(1000 - last, "Fox", board), [&](const Result<Placing>& placing) {
    if (placing) ranked.set_value();
  });
  const auto shown = ranked.get_future();
  for (int round = 0; shown.wait_for(std::chrono::microseconds(200)) != std::future_status::ready;
       ++round) {
    times.store->record({.board = board, .time_ms = round}, {});
  }
  std::raise(SIGKILL);
}

TEST(DurabilityDeathTest, AResultThatWasGivenItsRankSurvivesAKillInMidWrite) {
  // The child must share this folder, so it is forked and not started afresh.
  GTEST_FLAG_SET(death_test_style, "fast");
  const test::TempFolder folder;
  for (int run = 1; run <= 20; ++run) {
    const BoardKey board{"vault", "rules-a", run};
    const int shown = 1 + run % 3;
    EXPECT_EXIT(record_until_killed(folder.path(), board, shown), testing::KilledBySignal(SIGKILL),
                "");
    EXPECT_EQ(WaitingStore(folder.path()).best(board).size(), shown);
  }
}

TEST_F(Durability, ClosingFinishesWhatIsQueued) {
  {
    const WaitingStore times(folder.path());
    for (int round = 1; round <= 30; ++round) times.store->record(win(round), {});
  }
  WaitingStore reopened(folder.path());
  EXPECT_EQ(reopened.best().size(), 30);
  EXPECT_TRUE(reopened.store->keeps_replay("replay-30"));
  EXPECT_FALSE(reopened.store->keeps_replay("replay-31"));
}

TEST_F(Durability, ResultsSoonAfterACommitShareTheNextAndAQuerySeesThem) {
  WaitingStore times(folder.path());
  times.store->set_commit_gap(std::chrono::hours(1));
  EXPECT_EQ(times.record(win(3000))->rank, 1);
  std::atomic<int> rank = 0;
  times.store->record(win(2000), [&](const Result<Placing>& placing) { rank = placing->rank; });
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
  times.store->record(win(1000), {});
  EXPECT_EQ(times.best().size(), 3);
  EXPECT_EQ(rank, 2) << "it was ranked together with the faster one";
}

TEST_F(Durability, AFullDiskIsReportedAndItsResultsAreSavedLater) {
  WaitingStore times(folder.path());
  ASSERT_TRUE(times.record(win(3000)));
  {
    const FullDisk full;
    EXPECT_FALSE(times.record(win(1000)));
    EXPECT_THAT(times.store->problem().value_or(""), HasSubstr("tiptoe.db"));
    EXPECT_EQ(times.metrics.results_waiting.value(), 1);
    EXPECT_GE(times.metrics.storage_errors.value("database"), 1);
    EXPECT_EQ(times.best().size(), 1) << "the leaderboard can still be read";
  }
  EXPECT_EQ(times.record(win(2000))->rank, 2);
  EXPECT_EQ(times.store->problem(), std::nullopt);
  EXPECT_EQ(times.metrics.results_waiting.value(), 0);
  EXPECT_EQ(times.totals().at(0).rounds, 3);
}

TEST_F(Durability, AFolderThatCannotBeMadeIsReportedUntilItCan) {
  const auto obstacle = folder.write("data", "a file where a folder should be");
  WaitingStore times(obstacle / "inner");
  EXPECT_THAT(times.store->problem().value_or(""), HasSubstr("cannot make its folder"));
  EXPECT_FALSE(times.record(win(1000)));
  EXPECT_TRUE(times.store->keeps_replay("any"));

  std::filesystem::remove(obstacle);
  EXPECT_EQ(times.record(win(2000))->rank, 2);
  EXPECT_FALSE(times.store->keeps_replay("any"));
}

TEST_F(Durability, ADeletedFolderIsReportedForAsLongAsItsTimesAreMissing) {
  const auto data = folder.path() / "data";
  WaitingStore times(data);
  ASSERT_TRUE(times.record(win(1000)));
  std::filesystem::rename(data, folder.path() / "away");
  for (const int rank : {1, 2}) {
    EXPECT_EQ(times.record(win(2000 + rank))->rank, rank);
    EXPECT_THAT(times.store->problem().value_or(""), HasSubstr("was deleted or replaced"));
  }
  EXPECT_EQ(times.metrics.storage_errors.value("database"), 1);
  EXPECT_FALSE(Store::open(data, times.metrics)) << "the new folder is locked too";

  std::filesystem::remove_all(data);
  std::filesystem::rename(folder.path() / "away", data);
  EXPECT_EQ(times.best().at(0).time_ms, 1000);
  EXPECT_EQ(times.store->problem(), std::nullopt);
}

TEST_F(Durability, ASecondServerIsKeptOutUntilTheFirstHasStopped) {
  WaitingStore first(folder.path());
  const auto second = Store::open(folder.path() / ".", first.metrics);
  ASSERT_FALSE(second);
  EXPECT_THAT(second.error().message, HasSubstr("another server is using the data folder"));
  EXPECT_TRUE(second.error().may_pass);
  first.store.reset();
  EXPECT_TRUE(Store::open(folder.path(), first.metrics));
}

TEST(Dates, DifferFromEachOtherAndFollowAClockThatIsSetBack) {
  FinishDates dates;
  std::vector<std::int64_t> given;
  for (const int now : {1000, 1000, 1001, 9'000'000, 2000, 2000}) given.push_back(dates.next(now));
  EXPECT_THAT(given, testing::ElementsAre(1000, 1001, 1002, 9'000'000, 2000, 2001));
}

TEST_F(Durability, NoTimeLinksToALostRecordingWheneverTheLossIsTold) {
  WaitingStore times(folder.path());
  times.store->forget_replay("replay-1");
  ASSERT_TRUE(times.record(win(1)));
  {
    const FullDisk full;
    EXPECT_FALSE(times.record(win(2)));
    times.store->forget_replay("replay-2");
  }
  ASSERT_TRUE(times.record(win(3)));
  ASSERT_TRUE(times.record(win(4)));
  times.store->forget_replay("replay-3");

  std::vector<std::string> links;
  for (const RoundResult& time : times.best()) links.push_back(time.replay_id);
  EXPECT_THAT(links, testing::ElementsAre("", "", "", "replay-4"));
}

TEST_F(Durability, TheRecordingOfAWinThatWaitsForTheDiskDoesNotExpire) {
  WaitingStore times(folder.path());
  ASSERT_TRUE(times.record(win(1, "Fox")));
  {
    const FullDisk full;
    EXPECT_FALSE(times.record(win(2, "Fox")));
    EXPECT_TRUE(times.store->keeps_replay("replay-2"));
  }
  ASSERT_TRUE(times.record(win(3)));
  EXPECT_FALSE(times.store->keeps_replay("replay-2"));
}

TEST_F(Durability, ABackupTakenDuringWritesIsWhole) {
  WaitingStore times(folder.path() / "live");
  ASSERT_TRUE(times.record(win(1)));
  for (int round = 2; round <= 40; ++round) times.store->record(win(round), {});

  const auto summary = back_up(folder.path() / "live", database_file(folder.path()));
  ASSERT_TRUE(summary) << summary.error().message;
  EXPECT_GE(summary->times, 1);
  EXPECT_EQ(summary->times, summary->rounds);
  EXPECT_EQ(WaitingStore(folder.path()).best().size(), summary->times);
}

TEST_F(Durability, ABackupNamesWhatStopsItAndOverwritesNothing) {
  const auto precious = folder.write("precious.db", "last week's");
  EXPECT_THAT(back_up(folder.path(), precious).error().message, HasSubstr("--data"));
  EXPECT_FALSE(std::filesystem::exists(database_file(folder.path())));

  const WaitingStore times(folder.path());
  EXPECT_THAT(back_up(folder.path(), precious).error().message, HasSubstr("already exists"));
  EXPECT_EQ(bytes_of(precious), "last week's");
  EXPECT_THAT(back_up(folder.path(), folder.path() / "absent/copy.db").error().message,
              HasSubstr("cannot write"));
}

}  // namespace
}  // namespace tiptoe::storage
