#include <gmock/gmock.h>

#include "tests/kit/altered_rules.hpp"
#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

const protocol::Dialect newest =
    protocol::Dialect::announced("2", "stage_details,room_details").value();

SimulatedServer::Games yard_and_a_game_that_needs_more() {
  auto demanding = std::make_shared<config::Game>(*game_from("demanding", yard_file()));
  auto rules = std::make_shared<AlteredRules>(demanding->rules);
  rules->altered_stage.needed_packets = {"stage_details"};
  demanding->rules = rules;
  return {game_from("yard", yard_file()), demanding};
}

TEST(Dialects, ExtensionsGoOnlyToClientsThatAnnounceThem) {
  SimulatedServer server({game_from("statues", R"({"type": "statues"})")});
  const std::string code = server.create_room();
  const Peer& old = server.join({code});
  const Peer& recent = server.join({.room = code, .dialect = newest});
  EXPECT_EQ(old.view().welcome->version, 1);
  EXPECT_TRUE(old.view().game);
  EXPECT_FALSE(old.view().stage_details || old.view().room_details);
  EXPECT_EQ(recent.view().welcome->version, 2);
  EXPECT_EQ(recent.view().room_details.value().held_seat_seconds, 60);
  EXPECT_EQ(recent.view().stage_details.value().still_visibility, 0);
  EXPECT_FALSE(recent.view().stage_details.value().guards_sleep);
}

TEST(Dialects, AnOldClientIsOutdatedAtAGameThatNeedsMore) {
  SimulatedServer server(yard_and_a_game_that_needs_more());
  const std::string code = server.create_room("demanding");
  EXPECT_EQ(server.join({code}).farewell(), "outdated");
  EXPECT_EQ(server.join({.room = code, .dialect = newest}).view().sync.seat, 0);
}

TEST(Dialects, AnOldClientIsOutdatedWhenItsRoomTurnsToSuchAGame) {
  SimulatedServer server(yard_and_a_game_that_needs_more());
  const std::string code = server.create_room("yard");
  Peer& host = server.join({.room = code, .dialect = newest});
  Peer& old = server.join({code});
  host.send(protocol::ChooseGame{"demanding"});
  server.win(host);
  EXPECT_EQ(old.farewell(), "");
  for (Peer* peer : {&host, &old}) peer->send(protocol::Rematch{});
  server.tick(2);
  EXPECT_EQ(host.view().game->name, "demanding");
  EXPECT_EQ(old.view().game->name, "yard");
  EXPECT_EQ(old.farewell(), "outdated");
}

TEST(Dialects, AnUnknownExtensionIsSkippedUnlessTheClientSpeaksVersion1) {
  const auto farewell_in = [](std::uint32_t version) {
    SimulatedServer server;
    Peer& peer = server.connect({server.create_room()});
    peer.send(protocol::Hello{version});
    peer.send_bytes(protocol::encode(protocol::UnknownPacket{99}));
    server.tick(2);
    return peer.farewell();
  };
  EXPECT_EQ(farewell_in(2), "");
  EXPECT_EQ(farewell_in(1), "bad_packet");
}

}  // namespace
}  // namespace tiptoe::test
