#include <gmock/gmock.h>

#include <ranges>

#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

using testing::ElementsAre;

int scores_of_bots(const Peer& peer) {
  const auto standings = peer.last<protocol::Standings>().standings;
  int sum = 0;
  for (const auto& standing : standings | std::views::drop(1)) sum += standing.score;
  return sum;
}

TEST(BotSeats, FillAGameThatIsPlayedAloneAndAreMarked) {
  SimulatedServer server({shipped_game("tag")});
  const Peer& ann = server.join_as("Ann", server.create_room());
  ASSERT_EQ(ann.view().room.members.size(), 4);
  EXPECT_EQ(ann.last<protocol::RoomOrder>().bots.size(), 3);
  EXPECT_THAT(ann.last<protocol::RoomOrder>().bots, testing::Not(testing::Contains(ann.id())));
  server.tick(200);
  EXPECT_GT(scores_of_bots(ann), 3);
}

TEST(BotSeats, GiveWayToAPersonWhoKeepsTheBodyAndComeBackWhenTheyLeave) {
  SimulatedServer server({shipped_game("tag")});
  const std::string code = server.create_room();
  const Peer& ann = server.join_as("Ann", code);
  server.tick(30);
  const Vec3 bots_place = server.truth(code)->state.players[1].body.position;
  Peer& bo = server.join_as("Bo", code);
  EXPECT_LT(flat_distance(bo.position(), bots_place), 0.1);
  EXPECT_EQ(ann.last<protocol::RoomOrder>().bots.size(), 2);
  bo.send(protocol::Leave{});
  server.tick(20);
  EXPECT_EQ(ann.last<protocol::RoomOrder>().bots.size(), 3);
  EXPECT_GT(flat_distance(server.truth(code)->state.players[1].body.position, bots_place), 0.5);
}

TEST(BotSeats, OutlastOneWhoStandsStillAndLeaveTheRoundUnranked) {
  SimulatedServer server({shipped_game("crumble")});
  Peer& ann = server.join_as("Ann", server.create_room());
  while (!ann.view().results) server.hold(ann, 1, 0, 0);
  EXPECT_GT(ann.view().results->winner, 0);
  EXPECT_GT(ann.view().results->seconds, 15);
  EXPECT_EQ(ann.view().results->players.size(), 4);
  EXPECT_TRUE(server.results.empty());
  EXPECT_THAT(server.reports.at(0).names, ElementsAre("Ann"));
}

TEST(BotSeats, AreNotNeededByAFullParty) {
  config::ServerSettings settings;
  settings.rooms.countdown_seconds = 1;
  SimulatedServer server({shipped_game("crumble")}, settings);
  const std::string code = server.create_room();
  for (const char* name : {"Ann", "Bo", "Cy", "Di"}) server.join_as(name, code);
  while (server.reports.empty()) server.hold(server.peers.front(), 1, 0, 0);
  EXPECT_TRUE(server.reports[0].ranked);
  EXPECT_EQ(server.results.size(), 1);
}

}  // namespace
}  // namespace tiptoe::test
