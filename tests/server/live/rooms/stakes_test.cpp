#include <gmock/gmock.h>

#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

TEST(StakesInARoom, TheScoreHoldsThePriceOfACatchAndALateJoinerIsToldOfIt) {
  SimulatedServer server(
      {game_from("yard", yard_file(R"("round": {"lives": 3, "catch_price_seconds": 30},
    "guard": {"waking_seconds": 0, "asleep_seconds": [500, 500]}, "sight": {"range": 1},)"))});
  const std::string code = server.create_room();
  EXPECT_EQ(server.join({code}).farewell(), "outdated");
  Peer& ann = server.join({.room = code, .dialect = newest_dialect});
  while (ann.got<protocol::Stakes>().back().catches == 0) server.hold(ann, 1, 0, 1);
  const Peer& late = server.join({.room = code, .spectate = true, .dialect = newest_dialect});
  EXPECT_EQ(late.got<protocol::Stakes>().back().lives_left, 2);

  server.win(ann);
  EXPECT_EQ(server.results.at(0).first.time_ms, ann.view().tick.tick * 50 + 30'000);
  EXPECT_EQ(ann.view().results->seconds, ann.view().tick.tick / 20.0 + 30);
  EXPECT_EQ(ann.got<protocol::Stakes>().size(), 2) << "one for each change";
}

TEST(Restart, BeginsTheNextRoundInHalfASecondFromPlayOrFromTheResults) {
  SimulatedServer server({game_from("yard", yard_file())}, {});
  Peer& ann = server.join({.room = server.create_room(), .dialect = newest_dialect});
  const auto expect_restart = [&](std::uint32_t round) {
    ann.send(protocol::Restart{});
    server.tick(11);
    EXPECT_EQ(ann.view().sync.round, round);
    EXPECT_EQ(ann.view().tick.tick, 1);
  };
  server.tick(60);
  expect_restart(2);
  EXPECT_FALSE(server.results.at(0).first.won);
  EXPECT_THAT(ann.got<protocol::Results>(), testing::IsEmpty());
  server.win(ann);
  expect_restart(3);
}

TEST(Restart, IsForTheHostOfAPrivateRoomAndForNobodyAmongStrangers) {
  const auto restarts = [](bool is_public, int asker) {
    SimulatedServer server;
    const rooms::JoinRequest request{.room = server.lobby.create_room("", is_public).value(),
                                     .dialect = newest_dialect};
    const std::array peers{&server.join(request), &server.join(request)};
    peers.at(asker)->send(protocol::Restart{});
    server.tick(20);
    return peers[0]->view().sync.round == 2 && peers[1]->view().sync.seat == 1;
  };
  EXPECT_TRUE(restarts(false, 0));
  EXPECT_FALSE(restarts(false, 1));
  EXPECT_FALSE(restarts(true, 0));
}

}  // namespace
}  // namespace tiptoe::test
