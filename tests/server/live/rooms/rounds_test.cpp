#include <gmock/gmock.h>

#include "server/live/rooms/tick_schedule.hpp"
#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

using namespace std::chrono_literals;
using protocol::Phase;

TEST(Rounds, TheHundredthStartsExactlyLikeTheFirstWithNoChunkSentAgain) {
  SimulatedServer server;
  Peer& ann = server.join({server.create_room()});
  const protocol::Actors first = ann.view().actors;
  for (int round = 1; round < 100; ++round) {
    server.win(ann);
    ann.send(protocol::Rematch{});
    server.tick();
  }
  EXPECT_EQ(ann.view().sync.round, 100);
  EXPECT_EQ(ann.view().tick.tick, 1);
  EXPECT_FALSE(ann.view().results);
  EXPECT_EQ(ann.view().actors.players, first.players);
  EXPECT_EQ(ann.view().actors.guards, first.guards);
  EXPECT_EQ(ann.view().actors.cameras, first.cameras);
  EXPECT_EQ(ann.view().actors.progress, first.progress);
  EXPECT_EQ(ann.got<protocol::Chunk>().size(), 16);
  EXPECT_EQ(ann.got<protocol::StartGame>().size(), 1);
}

TEST(Rounds, OneTapStartsARematchAndAnIdlePlayerGivesUpTheSeat) {
  SimulatedServer server;
  const std::string code = server.create_room();
  Peer& idler = server.connect({code});
  idler.say_hello();
  Peer& ann = server.join({code});
  server.win(ann);
  ann.send(protocol::Rematch{});
  server.tick(100);
  EXPECT_EQ(ann.view().room.phase, Phase::results);
  server.tick();
  EXPECT_EQ(ann.view().room.phase, Phase::playing);
  EXPECT_EQ(idler.view().sync.seat, nobody);
  EXPECT_EQ(server.lobby.find_room(code)->players, 1);

  idler.send(protocol::Spectate{false});
  server.tick();
  EXPECT_NE(idler.view().own_player(), nullptr);
}

TEST(Rounds, ARematchWaitsUpToThirtySecondsForAHostWhoIsChoosing) {
  const auto ticks_to_rematch = [](bool host_chooses) {
    SimulatedServer server;
    const std::string code = server.create_room();
    Peer& host = server.join({code});
    Peer& guest = server.join({code});
    server.win(host);
    guest.send(protocol::Rematch{});
    int ticks = 0;
    for (; host.view().room.phase == Phase::results && ticks < 1000; ++ticks) {
      (host_chooses ? host : guest).send(protocol::Choosing{true});
      server.tick();
    }
    return ticks;
  };
  EXPECT_EQ(ticks_to_rematch(false), 101);
  EXPECT_EQ(ticks_to_rematch(true), 600 + 101);
}

TEST(Rounds, ANewcomerDoesNotSitThroughTheResultsOfThoseWhoHaveGone) {
  SimulatedServer server;
  const std::string code = server.create_room();
  server.join({.room = code, .spectate = true});
  Peer& ann = server.join({code});
  server.win(ann);
  ann.send(protocol::Leave{});
  server.tick();
  EXPECT_EQ(server.join({code}).view().room.phase, Phase::playing);
}

TEST(Rounds, ARoomThatNobodyPlaysInIsClosed) {
  SimulatedServer server({game_from("yard", yard_file(R"("round": {"limit_seconds": 1},)"))});
  const Peer& idler = server.join({server.create_room()});
  server.tick(20 + 12'000 + 5);
  EXPECT_EQ(idler.farewell(), "idle");
}

TEST(Rounds, WhenTheHostLeavesAnotherTakesOverAndWhenTheLastLeavesTheRoundEnds) {
  SimulatedServer server;
  const std::string code = server.lobby.create_room("", true).value();
  Peer& ann = server.join({code});
  Peer& bo = server.join({code});
  EXPECT_EQ(bo.view().room.host, ann.view().welcome->member);
  ann.send(protocol::Leave{});
  server.tick();
  EXPECT_EQ(bo.view().room.host, bo.view().welcome->member);
  bo.send(protocol::Leave{});
  server.tick();
  EXPECT_FALSE(server.results.at(0).first.won);
  EXPECT_FALSE(server.lobby.find_room(code));
  EXPECT_EQ(server.metrics.players.value(), 0);
}

TEST(Rounds, OnlyTheHostChoosesTheNextGame) {
  SimulatedServer server(
      {game_from("yard", yard_file()), game_from("vault", R"({"type": "vault"})")});
  const std::string code = server.create_room("yard");
  Peer& ann = server.join({code});
  Peer& bo = server.join({code});
  bo.send(protocol::ChooseGame{"vault"});
  server.tick();
  EXPECT_EQ(ann.view().room.next_game, "yard");
  ann.send(protocol::ChooseGame{"vault"});
  server.win(ann);
  EXPECT_EQ(bo.view().game->name, "yard");
  for (Peer* peer : {&ann, &bo}) peer->send(protocol::Rematch{});
  server.tick();
  EXPECT_EQ(bo.view().game->name, "vault");
  EXPECT_EQ(server.lobby.find_room(code)->game, "vault");
}

TEST(Rounds, ARunningRoundKeepsItsRulesAndTheNextTakesTheNewOnes) {
  SimulatedServer server;
  Peer& ann = server.join({server.create_room()});
  const SimulatedServer::Games edited{game_from("yard", yard_file(R"("sight": {"range": 33},)"))};
  server.lobby.set_active_config(
      std::make_shared<rooms::ActiveConfig>(SimulatedServer::prompt(), edited));
  server.win(ann);
  EXPECT_EQ(ann.view().game->stage.sight.range, 100);
  ann.send(protocol::Rematch{});
  server.tick();
  EXPECT_EQ(ann.view().game->stage.sight.range, 33);
  EXPECT_EQ(ann.got<protocol::Chunk>().size(), 16);
}

TEST(Spectators, ControlNothingAndFollowWhomTheyChoose) {
  SimulatedServer server;
  const std::string code = server.create_room();
  server.join({code});
  Peer& bo = server.join({code});
  server.hold(bo, 10, -1, 0);
  server.hold(bo, 1, 0, 0);
  Peer& watcher = server.join({.room = code, .spectate = true});
  const auto players = bo.view().actors.players;
  watcher.send(protocol::MarkSpot{});
  server.hold(watcher, 10, 1, 0, protocol::button::jump);
  EXPECT_EQ(watcher.view().actors.players, players);
  EXPECT_THAT(bo.got<protocol::SpotMarked>(), testing::IsEmpty());
  EXPECT_EQ(watcher.view().sync.focus, 0);

  watcher.send(protocol::Follow{1});
  server.tick();
  EXPECT_EQ(watcher.view().actors.cameras[1], bo.view().actors.cameras[1]);
  watcher.send(protocol::Follow{1'000'000});
  server.tick();
  EXPECT_EQ(watcher.view().sync.focus, 1);
}

TEST(Spectators, StandingUpAndSittingDownIsNoWayOutOfARound) {
  SimulatedServer server;
  const std::string code = server.create_room();
  server.join({code});
  Peer& bo = server.join({code});
  bo.send(protocol::Spectate{true});
  bo.send(protocol::Spectate{false});
  server.tick();
  EXPECT_EQ(bo.view().sync.seat, nobody);
}

TEST(Spots, ReachTheWholeRoomAtALimitedRate) {
  SimulatedServer server;
  const std::string code = server.create_room();
  Peer& ann = server.join({code});
  const Peer& bo = server.join({code});
  ann.send(protocol::MarkSpot{{INT32_MAX, 0, 0}});
  for (int x = 1; x <= 5; ++x) ann.send(protocol::MarkSpot{{x, 0, 0}});
  server.tick();
  ASSERT_EQ(bo.got<protocol::SpotMarked>().size(), 1);
  EXPECT_EQ(bo.got<protocol::SpotMarked>()[0].position.x, 1);
}

TEST(Draining, LetsARoundFinishAndShowItsRankFirst) {
  SimulatedServer server;
  server.saves_at_once = false;
  const std::string unused = server.create_room();
  Peer& ann = server.join({server.create_room()});
  server.lobby.drain();
  EXPECT_EQ(server.lobby.create_room("", false).error().code, "shutting_down");
  server.win(ann);
  EXPECT_FALSE(server.lobby.find_room(unused));
  EXPECT_EQ(ann.got<protocol::Announcement>().size(), 1);
  EXPECT_FALSE(server.lobby.drained());
  server.results.at(0).second(1);
  server.tick(25);
  EXPECT_EQ(ann.view().results->rank, 1);
  EXPECT_EQ(ann.farewell(), "shutting_down");
  EXPECT_TRUE(server.lobby.drained());
}

TEST(TickSchedule, WorkDoesNotStretchTheTick) {
  const rooms::TickSchedule::Time start{};
  rooms::TickSchedule schedule(start, 20);
  int ticks = 0;
  for (; schedule.next_due() <= start + 60s; ++ticks)
    EXPECT_EQ(schedule.take(schedule.next_due() + 30ms), 0);
  EXPECT_EQ(ticks, 1200);
}

TEST(TickSchedule, AfterAStallAtMostFiveAreCaughtUp) {
  const rooms::TickSchedule::Time start{};
  rooms::TickSchedule schedule(start, 20);
  int ticks = 0;
  std::int64_t skipped = 0;
  for (; schedule.next_due() <= start + 10s; ++ticks) skipped += schedule.take(start + 10s);
  EXPECT_EQ(ticks, 5);
  EXPECT_EQ(skipped, 195);
}

}  // namespace
}  // namespace tiptoe::test
