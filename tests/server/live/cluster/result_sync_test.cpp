#include "server/live/cluster/result_sync.hpp"

#include "server/live/cluster/lease.hpp"
#include "server/live/storage/database.hpp"
#include "tests/server/live/cluster/redis_process.hpp"
#include "tests/server/live/storage/storage_kit.hpp"

namespace tiptoe::cluster {
namespace {

using storage::Store;
using storage::win;
using testing::ElementsAre;

struct Depot {
  Depot(const RedisUrl& url, std::string node) : result_sync(url, std::move(node), *times.store) {}

  /// Tries until Redis is in reach.
  void exchange() {
    wait_for([&] { return result_sync.exchange().has_value(); });
  }
  Words winners() {
    Words names;
    for (const auto& time : times.best())
      names.insert(names.end(), time.names.begin(), time.names.end());
    return names;
  }
  std::int64_t rounds() { return result_sync.totals().value().at(0).rounds; }

  test::TempFolder folder;
  storage::WaitingStore times{folder.path()};
  ResultSync result_sync;
};

struct ResultSyncs : testing::Test {
  void exchange_all() {
    for (Depot* depot : {&one, &two, &one, &two}) depot->exchange();
  }

  RedisProcess redis;
  Depot one{redis.url, "A"};
  Depot two{redis.url, "B"};
};

TEST_F(ResultSyncs, EveryNodeRanksEveryTimeAlikeAndTheEarlierOfTwoEqualOnesFirst) {
  auto earlier = win(2000, "Owl");
  earlier.finished_unix_ms = 1;
  ASSERT_TRUE(one.times.record(win(2000, "Fox")));
  ASSERT_TRUE(two.times.record(earlier));
  exchange_all();
  EXPECT_THAT(one.winners(), ElementsAre("Owl", "Fox"));
  EXPECT_EQ(one.times.best(), two.times.best());
  EXPECT_EQ(one.times.record(win(3000))->rank, 3);
}

TEST_F(ResultSyncs, EqualTimesFromTheSameMillisecondAreRankedAlikeToo) {
  auto twin = win(2000);
  twin.finished_unix_ms = 1;
  ASSERT_TRUE(one.times.record(twin));
  twin.names = {"Twin"};
  ASSERT_TRUE(two.times.record(twin));
  exchange_all();
  EXPECT_EQ(one.times.best().size(), 2);
  EXPECT_EQ(one.times.best(), two.times.best());
}

TEST_F(ResultSyncs, AResultCountsOnceHoweverOftenItIsSent) {
  ASSERT_TRUE(one.times.record(win(1000, "Fox")));
  ASSERT_TRUE(two.times.record({.board = storage::solo_board, .won = false}));
  exchange_all();
  ASSERT_TRUE(ResultSync(redis.url, "A", *one.times.store).exchange());
  EXPECT_EQ(one.rounds(), 2);
  redis.restart();
  exchange_all();
  EXPECT_EQ(one.rounds(), 2);
  EXPECT_THAT(two.winners(), ElementsAre("Fox"));
}

TEST_F(ResultSyncs, ARedisThatGoesBackToASnapshotGetsWhatItLost) {
  exchange_all();
  redis.ask({"SAVE"});
  ASSERT_TRUE(one.times.record(win(1000, "Fox")));
  one.exchange();
  redis.restart();
  exchange_all();
  EXPECT_THAT(two.winners(), ElementsAre("Fox"));
}

TEST_F(ResultSyncs, ARemovedTimeStaysRemovedThoughAStaleNodeFillsRedisFirst) {
  ASSERT_TRUE(one.times.record(win(1000, "Fox")));
  exchange_all();
  ASSERT_EQ(two.times.await<int>(&Store::remove_time, two.times.best().at(0).id), 1);
  redis.ask({"FLUSHALL"});
  exchange_all();
  EXPECT_THAT(one.winners(), ElementsAre());
  EXPECT_THAT(two.winners(), ElementsAre());
}

TEST_F(ResultSyncs, NamesRemovedOnTwoNodesAtOnceAreGoneEverywhere) {
  auto trio = win(1000);
  trio.names = {"Rude", "Fox", "Ruder"};
  ASSERT_TRUE(one.times.record(trio));
  exchange_all();
  ASSERT_EQ(one.times.await<int>(&Store::remove_name, "Rude"), 1);
  ASSERT_EQ(two.times.await<int>(&Store::remove_name, "Ruder"), 1);
  exchange_all();
  EXPECT_THAT(one.winners(), ElementsAre("Anonymous", "Fox", "Anonymous"));
  EXPECT_EQ(one.times.best(), two.times.best());
  EXPECT_EQ(one.times.best().at(0).replay_id, "replay-1000");
  EXPECT_THAT(redis.ask({"HVALS", "tiptoe:times"}),
              ElementsAre(testing::Not(testing::HasSubstr("Rude"))));
}

TEST_F(ResultSyncs, AnErasureCoversWhatItsNodeNeverSawThoughAStaleNodeFillsRedisFirst) {
  ASSERT_TRUE(one.times.record(win(1000, "Rude")));
  one.times.store->notes().write({.kind = "round", .key = "1", .names = {"Rude"}});
  ASSERT_EQ(two.times.await<int>(&Store::remove_name, "RUDE"), 0);
  one.exchange();
  two.exchange();
  EXPECT_THAT(two.winners(), ElementsAre("Anonymous"));
  for (const char* key : {"tiptoe:times", "tiptoe:notes"})
    EXPECT_THAT(redis.ask({"HVALS", key}), testing::Each(testing::Not(testing::HasSubstr("Rude"))));
  one.exchange();
  EXPECT_THAT(one.winners(), ElementsAre("Anonymous"));
}

TEST_F(ResultSyncs, NotesArriveWholeLeaveRedisWhenDroppedAndOwnOnesStayHome) {
  storage::Notebook& notes = one.times.store->notes();
  for (int at = 0; at < 600; ++at) notes.write({.kind = "many", .key = std::to_string(at)});
  notes.write({.kind = "own_thing", .key = "1"});
  exchange_all();
  EXPECT_EQ(two.times.store->notes().list("many"), notes.list("many"));
  EXPECT_FALSE(two.times.store->notes().find("own_thing", "1"));
  notes.trim("many", 10);
  exchange_all();
  EXPECT_EQ(redis.ask({"HLEN", "tiptoe:notes"}), Words{"10"});
}

TEST_F(ResultSyncs, APartyHoldsOnePlaceWhicheverNodesItPlayedOn) {
  ASSERT_TRUE(one.times.record(win(2000, "Fox")));
  ASSERT_TRUE(two.times.record(win(1000, "Fox")));
  exchange_all();
  EXPECT_THAT(one.times.best(), ElementsAre(testing::Field(&storage::RoundResult::time_ms, 1000)));
  EXPECT_EQ(one.times.best(), two.times.best());
}

TEST_F(ResultSyncs, ANewNameReachesEveryNodeThoughAStaleOneFillsRedisFirst) {
  auto result = win(1000, "Newcomer");
  result.id = "run";
  ASSERT_TRUE(two.times.record(result));
  exchange_all();
  ASSERT_TRUE(two.times.rename(result, {"Fox"}));
  redis.ask({"FLUSHALL"});
  exchange_all();
  EXPECT_THAT(one.winners(), ElementsAre("Fox"));
  EXPECT_THAT(two.winners(), ElementsAre("Fox"));
  EXPECT_EQ(one.rounds(), 1);
}

TEST_F(ResultSyncs, ANewNameAndARemovalThatCrossAreBothKept) {
  auto pair = win(1000);
  pair.id = "run";
  pair.names = {"Rude", "Newcomer"};
  ASSERT_TRUE(one.times.record(pair));
  exchange_all();
  ASSERT_EQ(two.times.await<int>(&Store::remove_name, "Rude"), 1);
  for (const char* name : {"F", "Fo", "Fox"}) ASSERT_TRUE(one.times.rename(pair, {"Rude", name}));
  exchange_all();
  EXPECT_THAT(one.winners(), ElementsAre("Anonymous", "Fox"));
  EXPECT_EQ(one.times.best(), two.times.best());
}

TEST_F(ResultSyncs, ACopyOfAnotherNodesDatabaseDeliversNothing) {
  ASSERT_TRUE(one.times.record(win(1000)));
  const test::TempFolder folder;
  std::filesystem::copy(storage::database_file(one.folder.path()), folder.path());
  ASSERT_TRUE(one.times.record(win(2000)));
  one.exchange();

  const storage::WaitingStore copy(folder.path());
  EXPECT_THAT(ResultSync(redis.url, "C", *copy.store).exchange().error().message,
              testing::HasSubstr("node C is a copy of node A's"));
  EXPECT_EQ(one.rounds(), 2);
  EXPECT_TRUE(ResultSync(redis.url, "A", *copy.store).exchange()) << "a backup that was restored";
}

TEST_F(ResultSyncs, TheSameFileMayTakeANewIdOnlyOnceTheOldNodeHasStopped) {
  one.exchange();
  auto lease = Lease::claim(redis.url, "A").value();
  EXPECT_FALSE(ResultSync(redis.url, "C", *one.times.store).exchange());
  lease.reset();
  EXPECT_TRUE(ResultSync(redis.url, "C", *one.times.store).exchange());
}

TEST_F(ResultSyncs, ABacklogLongerThanABatchArrivesWhole) {
  constexpr int count = 1200;
  for (int at = 1; at < count; ++at) one.times.store->record(win(100'000 - at), {});
  ASSERT_TRUE(one.times.record(win(1, "Last")));
  one.exchange();
  two.exchange();
  EXPECT_EQ(redis.ask({"HLEN", "tiptoe:times"}), Words{std::to_string(count)});
  EXPECT_EQ(one.times.best(), two.times.best());
}

TEST_F(ResultSyncs, ADatabaseFromVersion1BringsItsTimesAndTotals) {
  const test::TempFolder folder;
  std::filesystem::copy("tests/server/live/storage/fixtures/version_1.db",
                        storage::database_file(folder.path()));
  storage::WaitingStore veteran(folder.path());
  ASSERT_TRUE(ResultSync(redis.url, "C", *veteran.store).exchange());
  one.exchange();
  const storage::BoardKey pairs{"vault", "rules-a", 2};
  EXPECT_THAT(one.times.best(pairs), ElementsAre(veteran.best(pairs).at(0)));
  EXPECT_EQ(one.result_sync.totals().value(), veteran.totals());
}

}  // namespace
}  // namespace tiptoe::cluster
