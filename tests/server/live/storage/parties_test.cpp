#include <gmock/gmock.h>

#include "server/live/storage/database.hpp"
#include "tests/kit/temp_folder.hpp"
#include "tests/server/live/storage/storage_kit.hpp"

namespace tiptoe::storage {
namespace {

using testing::ElementsAre;

RoundResult run_by(std::vector<std::string> names, std::int64_t time_ms) {
  RoundResult result = win(time_ms);
  result.names = std::move(names);
  result.id = "run-" + std::to_string(time_ms);
  return result;
}

/// Each place as its names and its time.
std::vector<std::string> places(WaitingStore& times, const BoardKey& board = solo_board) {
  std::vector<std::string> lines;
  for (const RoundResult& time : times.best(board)) {
    std::string line;
    for (const std::string& name : time.names) line += name + " ";
    lines.push_back(line + std::to_string(time.time_ms));
  }
  return lines;
}

struct Parties : testing::Test {
  test::TempFolder folder;
  WaitingStore times{folder.path()};
};

TEST_F(Parties, ManyWinsByOneNameHoldOnePlace) {
  for (int time_ms = 100; time_ms > 40; --time_ms) times.store->record(win(time_ms, "Fox"), {});
  EXPECT_EQ(times.record(win(500, "Owl"))->rank, 2);
  EXPECT_THAT(places(times), ElementsAre("Fox 41", "Owl 500"));
  EXPECT_EQ(times.await<std::vector<BoardSummary>>(&Store::boards)->at(0).times, 2);
  EXPECT_TRUE(times.store->keeps_replay("replay-41"));
  EXPECT_FALSE(times.store->keeps_replay("replay-42"));
}

TEST_F(Parties, ARunNoBetterThanOnesBestHasNoRankButCounts) {
  ASSERT_TRUE(times.record(win(1000, "Fox")));
  EXPECT_EQ(times.record(win(1000, "Fox"))->rank, 0);
  const Placing slower = times.record(win(2000, "Fox")).value();
  EXPECT_EQ(slower.rank, 0);
  EXPECT_EQ(slower.best_time_ms, 1000);
  EXPECT_EQ(times.totals().at(0).wins, 3);
}

TEST_F(Parties, APartyIsItsNamesInAnyOrder) {
  ASSERT_TRUE(times.record(run_by({"Fox", "Owl"}, 2000)));
  EXPECT_EQ(times.record(run_by({"Owl", "Fox"}, 3000))->rank, 0);
  EXPECT_EQ(times.record(run_by({"Owl", "Fox"}, 1000))->rank, 1);
  EXPECT_EQ(times.record(run_by({"Fox", "Hare"}, 4000))->rank, 2);
  EXPECT_EQ(times.record(run_by({"Fox,Owl"}, 5000))->rank, 3);
  EXPECT_THAT(places(times), ElementsAre("Owl Fox 1000", "Fox Hare 4000", "Fox,Owl 5000"));
}

TEST_F(Parties, RemovingAPartysBestBringsBackItsEarlierOne) {
  ASSERT_TRUE(times.record(run_by({"Fox"}, 2000)));
  ASSERT_TRUE(times.record(run_by({"Fox"}, 1000)));
  ASSERT_EQ(times.await<int>(&Store::remove_time, "run-1000"), 1);
  EXPECT_THAT(places(times), ElementsAre("Fox 2000"));
}

TEST_F(Parties, EachRemovedNameKeepsOnePlaceAndNoPlayerPassesForOne) {
  for (const int time_ms : {30, 20, 10}) {
    ASSERT_TRUE(times.record(win(time_ms, "Rude")));
    ASSERT_TRUE(times.record(win(time_ms + 1, "Ruder")));
    ASSERT_TRUE(times.record(win(time_ms + 2, "Anonymous")));
  }
  EXPECT_EQ(times.await<int>(&Store::remove_name, "Rude"), 1);
  EXPECT_EQ(times.await<int>(&Store::remove_name, "Ruder"), 1);
  EXPECT_THAT(places(times), ElementsAre("Anonymous 10", "Anonymous 11", "anonymous 12"));
  EXPECT_EQ(bytes_of(database_file(folder.path())).find("Rude"), std::string::npos);
}

TEST_F(Parties, ANewNameReachesTheBoardAndTheRoundCountsOnce) {
  const RoundResult run = run_by({"Newcomer"}, 1000);
  times.store->record(run, {});
  EXPECT_EQ(times.rename(run, {"Fox"})->rank, 1);
  EXPECT_THAT(places(times), ElementsAre("Fox 1000"));
  EXPECT_EQ(times.totals().at(0).rounds, 1);
  EXPECT_FALSE(times.rename(win(1000), {"Fox"})) << "it has no id";
}

TEST_F(Parties, ANewNameCanWinARunAPlaceOrCostItOne) {
  const RoundResult run = run_by({"Fox"}, 2000);
  ASSERT_TRUE(times.record(run_by({"Fox"}, 1000)));
  ASSERT_EQ(times.record(run)->rank, 0);
  EXPECT_EQ(times.rename(run, {"Owl"})->rank, 2);
  EXPECT_TRUE(times.store->keeps_replay(run.replay_id));
  EXPECT_EQ(times.rename(run, {"Fox"})->rank, 0);
  EXPECT_FALSE(times.store->keeps_replay(run.replay_id));
  EXPECT_THAT(places(times), ElementsAre("Fox 1000"));
  EXPECT_EQ(times.totals().at(0).rounds, 2);
}

TEST_F(Parties, ANewNameUndoesNoRemoval) {
  const RoundResult run = run_by({"Rude", "Newcomer"}, 1000);
  ASSERT_TRUE(times.record(run));
  ASSERT_EQ(times.await<int>(&Store::remove_name, "Rude"), 1);
  ASSERT_TRUE(times.rename(run, {"Rude", "Fox"}));
  EXPECT_THAT(places(times), ElementsAre("Anonymous Fox 1000"));

  ASSERT_EQ(times.await<int>(&Store::remove_time, run.id), 1);
  EXPECT_EQ(times.rename(run, {"Rude", "Owl"})->rank, 0);
  EXPECT_THAT(places(times), ElementsAre());
}

TEST(OlderDatabase, KeepsEveryTimeAndShowsEachPartysBest) {
  const test::TempFolder folder;
  const auto file = database_file(folder.path());
  std::filesystem::copy("tests/server/live/storage/fixtures/version_2.db", file);
  Connection connection = Connection::open(file, Connection::IfAbsent::fail).value();
  ASSERT_TRUE(connection.run_script(
      "INSERT INTO times VALUES (NULL, 'second', 'vault', 'rules-a', 2, 20000, 0, '', 2000);"
      "INSERT INTO names VALUES ('second', 0, 'Zoë'), ('second', 1, 'Fox');"));

  WaitingStore times(folder.path());
  EXPECT_THAT(places(times, {"vault", "rules-a", 2}), ElementsAre("Zoë Fox 20000"));
  EXPECT_EQ(connection.number("SELECT count(*) FROM times"), 2);
}

}  // namespace
}  // namespace tiptoe::storage
