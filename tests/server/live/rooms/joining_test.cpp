#include <gmock/gmock.h>

#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

using protocol::Phase;

TEST(Joining, TheFirstPlayerStartsARoundAfterTheCountdown) {
  SimulatedServer server({game_from("yard", yard_file())}, {});
  const Peer& ann = server.join({.room = server.create_room(), .name = "Ann"});
  EXPECT_EQ(ann.view().room.phase, Phase::countdown);
  EXPECT_EQ(ann.view().room.seconds_left, 2);
  EXPECT_EQ(ann.position(), Vec3(0.5, 0, -20.5));
  EXPECT_EQ(ann.view().chunks, 16);
  server.tick(39);
  EXPECT_EQ(ann.view().room.seconds_left, 1);
  EXPECT_EQ(ann.view().tick.tick, 0);
  server.tick();
  EXPECT_EQ(ann.view().room.phase, Phase::playing);
  EXPECT_EQ(ann.view().tick.tick, 1);
}

TEST(Joining, ALateJoinerEntersTheRunningRound) {
  SimulatedServer server;
  const std::string code = server.create_room();
  Peer& ann = server.join({code});
  server.hold(ann, 10, 0, 1);
  const Peer& bo = server.join({code});
  EXPECT_EQ(bo.view().tick.tick, 12);
  EXPECT_EQ(bo.view().sync.seat, 1);
  EXPECT_EQ(bo.view().actors.players, ann.view().actors.players);
}

TEST(Joining, CodesIgnoreCaseAndSpacesAndBeginWithTheNode) {
  SimulatedServer server;
  const std::string code = server.create_room();
  EXPECT_THAT(code, testing::MatchesRegex("A[A-Z2-9]{6}"));
  EXPECT_EQ(server.join({" a " + code.substr(1, 3) + "-" + code.substr(4)}).view().welcome->room,
            code);
}

TEST(Joining, AWrongCodeAndAFullRoomSaySo) {
  SimulatedServer server;
  EXPECT_EQ(server.join({"AAAAAAA"}).farewell(), "no_such_room");
  const std::string code = server.create_room();
  for (int seat = 0; seat < 8; ++seat) EXPECT_EQ(server.join({code}).view().sync.seat, seat);
  EXPECT_EQ(server.join({code}).farewell(), "room_full");
  EXPECT_EQ(server.join({.room = code, .spectate = true}).farewell(), "");
  EXPECT_EQ(server.metrics.refusals.value("room_full"), 1);
}

TEST(Joining, ARoomWaitsSixtySecondsForItsFirstPlayer) {
  SimulatedServer server;
  const std::string code = server.create_room();
  server.tick(1200);
  EXPECT_TRUE(server.lobby.find_room(code));
  server.tick();
  EXPECT_FALSE(server.lobby.find_room(code));
  EXPECT_EQ(server.metrics.rooms.value(), 0);
}

TEST(Joining, ASilentScriptIsAPlayerUntilTheHandshakeLimit) {
  SimulatedServer server;
  const std::string code = server.create_room();
  const Peer& script = server.connect({code});
  server.tick(200);
  EXPECT_EQ(server.lobby.find_room(code)->players, 1);
  EXPECT_EQ(script.view().updates, 200);
  server.tick();
  EXPECT_EQ(script.farewell(), "no_hello");
  EXPECT_EQ(server.metrics.refusals.value("no_hello"), 1);
}

TEST(Joining, AQuickMatchNeverPromisesOneSeatTwice) {
  SimulatedServer server;
  server.create_room();
  EXPECT_FALSE(server.lobby.find_match(""));
  const std::string code = server.lobby.create_room("", true).value();
  for (int seat = 0; seat < 8; ++seat) {
    ASSERT_EQ(server.lobby.find_match("yard"), code);
    server.connect({code});
  }
  EXPECT_FALSE(server.lobby.find_match("yard"));
}

void settle_load(rooms::Shard& shard, double share) {
  for (int tick = 0; tick < 1000; ++tick) shard.note_load(share);
}

TEST(Joining, PastCapacityNewRoomsAreRefusedAndOldOnesAreNot) {
  config::ServerSettings settings = SimulatedServer::prompt();
  settings.threads = 2;
  settings.limits.rooms = 3;
  SimulatedServer server({game_from("yard", yard_file())}, settings);
  const std::string first = server.create_room();
  EXPECT_EQ(server.lobby.find_room(server.create_room())->shard, 1);
  for (rooms::Shard& shard : server.lobby.shards()) settle_load(shard, 0.9);
  EXPECT_EQ(server.lobby.create_room("", false).error().code, "server_full");
  settle_load(server.lobby.shards()[1], 0.1);
  EXPECT_EQ(server.lobby.find_room(server.create_room())->shard, 1);
  EXPECT_EQ(server.lobby.create_room("", false).error().code, "server_full");
  EXPECT_TRUE(server.join({first}).view().welcome);
}

TEST(Joining, DesertedRoomsAreNotTakenForBusyOnes) {
  SimulatedServer server({game_from("yard", yard_file())});
  rooms::Shard& shard = server.lobby.shards().front();
  settle_load(shard, 0.5);  // As if of 100 rooms, so that 160 would fill the thread.
  for (int room = 0; room < 200; ++room) {
    const auto code = server.lobby.create_room("", false);
    ASSERT_TRUE(code) << room;
    server.join({*code}).send(protocol::Leave{});
    server.tick(2);
    shard.note_load(0.5);
  }
  EXPECT_EQ(server.metrics.rooms.value(), 200);
}

TEST(Joining, ARushOfRoomsIsRefusedBeforeItsLoadIsFelt) {
  SimulatedServer server({game_from("yard", yard_file())});
  rooms::Shard& shard = server.lobby.shards().front();
  for (int room = 0; room < 200; ++room) server.create_room();
  shard.run_tasks();
  settle_load(shard, 0.3);

  int admitted = 200;
  while (server.lobby.create_room("", false)) ++admitted;
  EXPECT_EQ(admitted, 534) << "0.8 of a thread, at 0.3 for 200 rooms";
}

TEST(Reconnecting, WhileTheOldSocketIsOpenGivesOneAvatarWithItsMeter) {
  SimulatedServer server({game_from("yard", yard_file(R"("meter": {"fill_seconds": 60},)"))});
  const std::string code = server.create_room();
  Peer& before = server.join({code});
  server.hold(before, 100, 0, 1);
  const int meter = (*before.view().own_player())[protocol::player_field::meter];
  ASSERT_GT(meter, 0);

  const Peer& after = server.join({.room = code, .token = before.view().welcome->token});
  EXPECT_EQ(before.farewell(), "replaced");
  EXPECT_TRUE(before.ended());
  EXPECT_EQ(after.view().room.members.size(), 1);
  EXPECT_EQ(after.position(), before.position());
  EXPECT_GE((*after.view().own_player())[protocol::player_field::meter], meter);
}

TEST(Reconnecting, ASeatIsHeldForSixtySeconds) {
  SimulatedServer server;
  const std::string code = server.create_room();
  const Peer& ann = server.join({.room = code, .name = "Ann"});
  ann.wire->cut();
  server.tick(1195);
  EXPECT_EQ(server.lobby.find_room(code)->players, 1);
  const Peer& back = server.join({.room = code, .token = ann.view().welcome->token});
  EXPECT_EQ(back.view().room.members.at(0).name, "Ann");
  back.wire->cut();
  server.tick(1202);
  EXPECT_EQ(server.lobby.find_room(code)->players, 0);
}

TEST(Reconnecting, AWrongTokenNeitherLocksTheOwnerOutNorKeepsTheRoomAlive) {
  config::ServerSettings settings = SimulatedServer::prompt();
  settings.rooms.max_players = 1;
  settings.rooms.invite_seconds = 0;
  SimulatedServer server({game_from("yard", yard_file())}, settings);
  const std::string code = server.create_room();
  const rooms::JoinRequest guess{.room = code, .token = std::string(32, '0')};
  const Peer& ann = server.join({code});
  ann.wire->cut();
  EXPECT_EQ(server.join(guess).farewell(), "room_full");
  const Peer& back = server.join({.room = code, .token = ann.view().welcome->token});
  EXPECT_EQ(back.view().sync.seat, 0);

  back.wire->cut();
  for (int second = 0; second < 61; ++second) {
    server.join(guess);
    server.tick(19);
  }
  EXPECT_FALSE(server.lobby.find_room(code));
}

TEST(Invites, APrivateRoomKeepsItsCodeForTenMinutesAndThenStartsAfresh) {
  SimulatedServer server;
  const std::string code = server.create_room();
  server.join({code}).wire->cut();
  server.tick(1200 + 11'990);
  Peer& guest = server.join({code});
  EXPECT_EQ(guest.view().room.phase, Phase::playing);
  EXPECT_EQ(guest.view().tick.tick, 1);
  EXPECT_FALSE(guest.view().results);
  guest.send(protocol::Leave{});
  server.tick(12'002);
  EXPECT_FALSE(server.lobby.find_room(code));
}

TEST(Invites, ASpectatorWhoLeavesDoesNotCloseARoomThatIsWaiting) {
  SimulatedServer server;
  const std::string code = server.create_room();
  server.join({.room = code, .spectate = true}).send(protocol::Leave{});
  server.tick(1199);
  EXPECT_TRUE(server.lobby.find_room(code));
  server.tick();
  EXPECT_FALSE(server.lobby.find_room(code));
}

TEST(Joining, AQuickMatchTakesARoomOnItsResultsIfThereIsNoOther) {
  SimulatedServer server;
  const std::string finished = server.lobby.create_room("", true).value();
  server.join({finished});
  server.win(server.join({finished}));
  ASSERT_EQ(server.lobby.find_room(finished)->phase, Phase::results);
  EXPECT_EQ(server.lobby.find_match(""), finished);
  const std::string running = server.lobby.create_room("", true).value();
  server.join({running});
  EXPECT_EQ(server.lobby.find_match(""), running);
}

}  // namespace
}  // namespace tiptoe::test
