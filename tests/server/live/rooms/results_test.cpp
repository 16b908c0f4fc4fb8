#include <gmock/gmock.h>

#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

/// Ann has just won, and the store has yet to answer.
class Saving : public testing::Test {
 protected:
  Saving() {
    server.saves_at_once = false;
    server.win(ann);
  }

  void answer(std::optional<int> rank) {
    server.results.at(0).second(rank);
    server.tick();
  }
  static bool was_warned(const Peer& peer) {
    return std::ranges::any_of(peer.got<protocol::Announcement>(), [](const auto& said) {
      return said.text.find("not saved") != std::string::npos;
    });
  }

  SimulatedServer server;
  std::string code = server.create_room();
  Peer& ann = server.join({.room = code, .name = "Ann"});
};

TEST_F(Saving, NoResultIsShownAndNoRematchStartsUntilItIsOnTheDisk) {
  ann.send(protocol::Rematch{});
  server.tick(39);
  EXPECT_EQ(ann.view().room.phase, protocol::Phase::results);
  EXPECT_THAT(ann.got<protocol::Results>(), testing::IsEmpty());
}

TEST_F(Saving, ASavedResultComesOnceWithItsRank) {
  const storage::RoundResult result = server.results.at(0).first;
  EXPECT_THAT(result.names, testing::ElementsAre("Ann"));
  EXPECT_EQ(result.time_ms, ann.view().tick.tick * 50);
  answer(3);
  server.tick(100);
  ASSERT_EQ(ann.got<protocol::Results>().size(), 1);
  EXPECT_EQ(ann.view().results->outcome, protocol::Outcome::won);
  EXPECT_EQ(ann.view().results->rank, 3);
  EXPECT_FALSE(was_warned(ann));
}

TEST_F(Saving, AFailedWriteShowsTheResultWithAWarningThatALateComerGetsToo) {
  answer(std::nullopt);
  EXPECT_TRUE(ann.view().results);
  EXPECT_TRUE(was_warned(ann));
  EXPECT_TRUE(was_warned(server.join({code})));
}

TEST_F(Saving, AfterTwoSecondsItIsShownWithAWarningAndItsRankMayFollow) {
  server.tick(40);
  ASSERT_TRUE(ann.view().results);
  EXPECT_TRUE(was_warned(ann));
  answer(2);
  EXPECT_EQ(ann.view().results->rank, 2);
  EXPECT_FALSE(was_warned(server.join({code})));
}

TEST(Spectators, IdlePlayersDoNotAddToThemPastTheirLimit) {
  config::ServerSettings settings = SimulatedServer::prompt();
  settings.rooms.max_spectators = 1;
  SimulatedServer server({game_from("yard", yard_file())}, settings);
  const std::string code = server.create_room();
  const std::array peers{&server.connect({code}), &server.connect({code})};
  for (Peer* idler : peers) idler->say_hello();
  Peer& ann = server.join({code});
  server.win(ann);
  ann.send(protocol::Rematch{});
  server.tick(105);
  EXPECT_EQ(server.lobby.find_room(code)->spectators, 1);
  EXPECT_EQ(peers[1]->farewell(), "idle");
}

}  // namespace
}  // namespace tiptoe::test
