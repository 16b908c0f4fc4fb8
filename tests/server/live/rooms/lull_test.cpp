#include <gmock/gmock.h>

#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

TEST(Lull, LeavesOneMessageASecondOnTheResultsAndAllForAnOlderClient) {
  SimulatedServer server;
  const std::string code = server.create_room();
  Peer& ann = server.join_as("Ann", code);
  const Peer& old = server.join({.room = code, .spectate = true});
  server.win(ann);
  server.tick(20);
  const std::size_t anns = ann.view().updates;
  const std::size_t olds = old.view().updates;
  server.tick(100);
  EXPECT_EQ(ann.view().updates - anns, 5);
  EXPECT_EQ(old.view().updates - olds, 100);
  EXPECT_TRUE(old.got<protocol::Lull>().empty());
}

TEST(Lull, LosesNothingThatAnOlderClientIsTold) {
  SimulatedServer server({shipped_game("azrael_sneak")});
  const std::string code = server.create_room();
  Peer& ann = server.join_as("Ann", code);
  const Peer& quiet = server.join({.room = code, .spectate = true, .dialect = newest_dialect});
  const Peer& old = server.join({.room = code, .spectate = true});
  for (int tick = 0; tick < 1200; ++tick) {
    if (tick % 200 < 10) ann.press(1, 0);
    server.tick();
    ASSERT_EQ(quiet.view().actors.players, old.view().actors.players);
    ASSERT_EQ(quiet.view().actors.guards, old.view().actors.guards);
    ASSERT_EQ(quiet.view().tick.tick / 20, old.view().tick.tick / 20);
  }
  EXPECT_LT(quiet.view().updates, old.view().updates - 100);
}

TEST(Lull, EndsAtOnceForAnAnswerAndKeepsASilentClientConnected) {
  SimulatedServer server;
  Peer& ann = server.join_as("Ann", server.create_room());
  server.win(ann);
  server.tick(803);
  ann.send(protocol::Ping{7});
  server.tick();
  EXPECT_EQ(ann.last<protocol::Pong>().stamp, 7);
  ann.send(protocol::Rematch{});
  server.tick();
  EXPECT_EQ(ann.phase(), protocol::Phase::playing);
}

TEST(Rest, KeepsAButtonHeldWithNoFurtherInput) {
  SimulatedServer server;
  Peer& ann = server.join_as("Ann", server.create_room());
  server.hold(ann, 15, 1, 0);
  server.hold(ann, 1, 0, 0, protocol::button::interact);
  ann.send(protocol::Rest{});
  server.tick(60);
  EXPECT_EQ(ann.view().results.value().outcome, protocol::Outcome::won);
}

TEST(Rest, RepeatsNoMoveAndSavesUpNoSteps) {
  SimulatedServer server;
  Peer& ann = server.join_as("Ann", server.create_room());
  const Vec3 start = ann.position();
  server.hold(ann, 1, 1, 0);
  const double step = flat_distance(start, ann.position());
  ann.send(protocol::Rest{});
  server.tick(6);
  EXPECT_EQ(flat_distance(start, ann.position()), step);
  for (int input = 0; input < 7; ++input) ann.press(1, 0);
  server.tick();
  EXPECT_NEAR(flat_distance(start, ann.position()), 2 * step, 0.02);
}

}  // namespace
}  // namespace tiptoe::test
