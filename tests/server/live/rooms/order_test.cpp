#include <gmock/gmock.h>

#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

using protocol::Phase;
using testing::ElementsAre;
using testing::HasSubstr;

class Order : public testing::Test {
 protected:
  SimulatedServer server;
  std::string code = server.create_room();
  Peer& host = server.join_as("Ann", code);
  Peer& guest = server.join_as("Bo", code);
};

TEST_F(Order, ARemovedPlayerIsToldAndStaysOutOfThatRoomAlone) {
  host.send(protocol::RemoveMember{guest.id()});
  server.tick(2);
  EXPECT_EQ(guest.farewell(), "removed");
  EXPECT_EQ(server.join_as("Bo", code).farewell(), "removed");
  EXPECT_EQ(server.join_as("Bo", server.create_room()).farewell(), "");
  EXPECT_EQ(server.join_as("Cy", code).farewell(), "");
}

TEST_F(Order, OneWhoIsRemovedWhileAwayIsToldOnComingBack) {
  guest.wire->cut();
  server.tick(2);
  host.send(protocol::RemoveMember{guest.id()});
  server.tick();
  EXPECT_EQ(server.join({.room = code, .token = guest.view().welcome->token}).farewell(),
            "removed");
}

TEST_F(Order, OneWhomAnOperatorKicksStaysOutToo) {
  server.lobby.with_room(code, [&](rooms::Room* room) { room->kick(guest.id()); });
  server.tick();
  EXPECT_EQ(server.join_as("Bo", code).farewell(), "kicked");
}

TEST_F(Order, AGuestKeepsNoOrderEvenWhileTheHostIsAway) {
  guest.send(protocol::RemoveMember{host.id()});
  guest.send(protocol::KeepOrder{true, true});
  server.tick();
  EXPECT_FALSE(host.last<protocol::RoomOrder>().locked);
  host.wire->cut();
  server.tick(2);
  guest.send(protocol::RemoveMember{host.id()});
  server.tick();
  EXPECT_EQ(guest.view().room.members.size(), 2);
}

TEST_F(Order, TheHostOfAPublicRoomKeepsNone) {
  const std::string open = server.lobby.create_room("", true).value();
  Peer& first = server.join_as("Cy", open);
  const Peer& second = server.join_as("Di", open);
  first.send(protocol::RemoveMember{second.id()});
  server.tick(2);
  EXPECT_EQ(second.farewell(), "");
  EXPECT_THAT(first.last<protocol::Announcement>().text, HasSubstr("private room"));
}

TEST_F(Order, ALockedRoomTakesBackItsOwnAndNobodyElse) {
  host.send(protocol::KeepOrder{.locked = true});
  guest.wire->cut();
  server.tick(2);
  EXPECT_EQ(server.join_as("Cy", code).farewell(), "room_locked");
  EXPECT_EQ(server.join({.room = code, .spectate = true}).farewell(), "room_locked");
  EXPECT_EQ(server.join_as("Bo", code).id(), guest.id());
  host.send(protocol::KeepOrder{.locked = false});
  server.tick();
  EXPECT_EQ(server.join_as("Cy", code).farewell(), "");
}

TEST_F(Order, AHeldRoundBeginsOnceEverybodyIsReady) {
  host.send(protocol::KeepOrder{.waits_for_ready = true});
  host.send(protocol::Restart{});
  server.tick(20);
  host.send(protocol::Ready{true});
  server.tick(40);
  EXPECT_EQ(guest.phase(), Phase::waiting);
  EXPECT_THAT(guest.last<protocol::RoomOrder>().ready, ElementsAre(host.id()));
  guest.send(protocol::Ready{true});
  server.tick(2);
  EXPECT_EQ(guest.phase(), Phase::playing);
  EXPECT_THAT(guest.last<protocol::RoomOrder>().ready, ElementsAre());
}

TEST_F(Order, ACallReachesEverybodyOnceASecondAtMost) {
  for (int tick = 0; tick < 30; ++tick) {
    guest.send(protocol::Call{protocol::CallKind::wait});
    server.tick();
  }
  ASSERT_EQ(host.got<protocol::Called>().size(), 2);
  EXPECT_EQ(host.last<protocol::Called>().member, guest.id());
}

TEST_F(Order, AnErasedNameLeavesTheRoomAndItsResults) {
  server.win(host);
  server.lobby.with_every_room([](rooms::Room& room) {
    room.forget_names([](std::string_view name) { return name == "Ann"; });
  });
  server.tick(2);
  EXPECT_EQ(guest.view().room.members.at(0).name, "Player 1");
  EXPECT_EQ(guest.view().results.value().players.at(0).name, "Player 1");
}

TEST(RefusedNames, GetAMadeUpOneAndAreToldOf) {
  config::ServerSettings settings = SimulatedServer::prompt();
  settings.names.blocked_words = {"gargamel"};
  SimulatedServer server({game_from("yard", yard_file())}, settings);
  Peer& peer = server.join_as("G a r g a m e l", server.create_room());
  const auto name = [&] { return peer.view().room.members.at(0).name; };
  const std::string first = name();
  EXPECT_TRUE(server.lobby.active().name_rules.allows(first));
  peer.send(protocol::Rename{"GARGAMEL"});
  server.tick();
  EXPECT_TRUE(server.lobby.active().name_rules.allows(name()));
  EXPECT_EQ(peer.got<protocol::Announcement>().size(), 2);
}

TEST(RoomsOnAChosenSeed, AreReportedAndNotRanked) {
  SimulatedServer server;
  Peer& ann = server.join_as("Ann", server.lobby.create_room("", false, {.seed = 7}).value());
  server.win(ann);
  ann.send(protocol::Rematch{});
  server.tick(5);
  EXPECT_THAT(server.seeds, ElementsAre(7, 7));
  EXPECT_TRUE(server.results.empty());
  ASSERT_EQ(server.reports.size(), 1);
  EXPECT_THAT(server.reports[0].winners, ElementsAre("Ann"));
  EXPECT_FALSE(server.reports[0].ranked);
}

TEST(RoomsOfAnEvent, WaitForItsStart) {
  SimulatedServer server;
  const std::string code = server.lobby.create_room("", false, {.event = "NIGHT"}).value();
  const Peer& ann = server.join_as("Ann", code);
  server.tick(40);
  EXPECT_EQ(ann.phase(), Phase::waiting);
  EXPECT_EQ(ann.last<protocol::RoomOrder>().event, "NIGHT");
  server.lobby.with_room(code, [](rooms::Room* room) { room->start_event(); });
  server.tick(2);
  EXPECT_EQ(ann.phase(), Phase::playing);
}

}  // namespace
}  // namespace tiptoe::test
