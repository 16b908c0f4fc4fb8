#include <gmock/gmock.h>

#include "protocol/packets.hpp"
#include "server/tools/load/bot.hpp"
#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

TEST(Connection, AnotherVersionIsRefusedInWordsThatEveryVersionReads) {
  SimulatedServer server;
  Peer& old = server.connect({server.create_room()});
  old.send(protocol::Hello{protocol::version + 1});
  server.tick();
  EXPECT_EQ(old.farewell(), "outdated");
}

TEST(Connection, ABrokenPacketClosesThatConnectionAloneWithAReason) {
  SimulatedServer server;
  const std::string code = server.create_room();
  const Peer& ann = server.join({code});
  const std::vector<std::array<std::string, 3>> cases{
      {"\xee", "bad_packet", "no packet with id 238"},
      {"\x01\x01", "bad_packet", "cut short"},
      {"\x03\xff\xff\xff\xff\x0f", "bad_packet", "cut short"},
      {std::string("\0\1", 2), "bad_packet", "second hello"},
      {std::string(4097, '\x06'), "too_large", "larger"},
      {std::string(4096, '\x06'), "too_fast", "faster"}};
  for (const auto& [bytes, reason, words] : cases) {
    Peer& broken = server.join({code});
    broken.send_bytes(bytes);
    server.tick();
    ASSERT_EQ(broken.farewell(), reason);
    EXPECT_THAT(broken.view().disconnect->message, testing::HasSubstr(words));
    EXPECT_GE(server.metrics.refusals.value(reason), 1);
  }
  EXPECT_EQ(ann.view().updates, 1 + 2 * cases.size());
  EXPECT_EQ(ann.view().room.members.size(), 1);
}

TEST(Connection, ABackgroundTabThatAnswersOnlyPingsKeepsItsSeat) {
  SimulatedServer server;
  const Peer& tab = server.join({server.create_room()});
  server.tick(20 * 120);
  EXPECT_FALSE(tab.ended());
  EXPECT_EQ(tab.view().tick.tick, 2401);
}

TEST(Connection, OneThatAnswersNothingTimesOutButKeepsItsSeat) {
  SimulatedServer server;
  const std::string code = server.create_room();
  const Peer& gone = server.join({code});
  gone.wire->up.max_read_bytes = 0;
  server.tick(601);
  EXPECT_EQ(gone.farewell(), "timeout");
  EXPECT_EQ(server.metrics.refusals.value("timeout"), 1);
  EXPECT_EQ(server.lobby.find_room(code)->players, 1);
}

TEST(Connection, AClientThatStopsReadingGetsThePresentStateAndNoBacklog) {
  SimulatedServer server;
  const std::string code = server.create_room();
  Peer& ann = server.join({code});
  Peer& stalled = server.join({code});
  stalled.wire->down.capacity_bytes = 50;
  stalled.reading = false;
  server.hold(ann, 300, -0.3, 0);
  EXPECT_EQ(ann.view().updates, 302);

  stalled.wire->down.capacity_bytes = 1 << 20;
  stalled.reading = true;
  server.hold(ann, 1, -1, 0);
  EXPECT_LT(stalled.view().updates, 10);
  EXPECT_EQ(stalled.view().tick.tick, ann.view().tick.tick);
  EXPECT_EQ(stalled.view().actors.players, ann.view().actors.players);
}

TEST(Connection, AClientThatNeverReadsAgainIsClosed) {
  SimulatedServer server;
  Peer& stalled = server.join({server.create_room()});
  stalled.wire->down.capacity_bytes = 0;
  server.hold(stalled, 605, 0, 0);
  EXPECT_EQ(server.metrics.refusals.value("too_slow"), 1);
}

TEST(Connection, AQueuePastItsLimitIsClosedAtOnceAndTheSeatIsHeld) {
  config::ServerSettings settings = SimulatedServer::prompt();
  settings.limits.outbound_queue_bytes = 100;
  SimulatedServer server({game_from("yard", yard_file())}, settings);
  const std::string code = server.create_room();
  Peer& stalled = server.join({code});
  stalled.wire->down.capacity_bytes = 0;
  for (int ping = 0; ping < 100; ++ping) stalled.send(protocol::Ping{});
  server.tick(3);
  EXPECT_EQ(server.metrics.refusals.value("too_slow"), 1);
  EXPECT_EQ(server.lobby.find_room(code)->players, 1);
}

TEST(Connection, ASteadyTickIsOneReadAndOneWrite) {
  SimulatedServer server;
  Peer& ann = server.join({server.create_room()});
  const Wire before = *ann.wire;
  server.hold(ann, 100, -1, 0);
  EXPECT_EQ(ann.wire->up.reads - before.up.reads, 100);
  EXPECT_EQ(ann.wire->down.writes - before.down.writes, 100);
}

TEST(Connection, FourCarelessPlayersGetUnderSeventyFiveBytesATick) {
  SimulatedServer server({game_from("clearing", R"({"type": "azrael_sneak"})")});
  const std::string code = server.create_room();
  std::list<load::Bot> bots;
  for (int seed = 0; seed < 4; ++seed) {
    const auto wire = std::make_shared<Wire>();
    server.lobby.join({code}, server.link_on(wire));
    bots.emplace_back(std::make_unique<MemoryStream>(wire, MemoryStream::End::client), seed);
  }
  load::Tally tally;
  const auto play = [&](int ticks) {
    for (; ticks > 0; --ticks) {
      server.tick();
      for (load::Bot& bot : bots) {
        bot.receive(tally);
        bot.act(tally);
      }
    }
    return bots.front().client().traffic().received_bytes;
  };
  const std::uint64_t with_the_map = play(100);
  EXPECT_LT((play(2400) - with_the_map) / 2400, 75);
  EXPECT_GT(tally.catches, 0);
}

TEST(Chunks, ComeNearestFirstAndOnlyFromNearThePlayerOrAGuard) {
  config::ServerSettings settings = SimulatedServer::prompt();
  settings.rooms.view_distance_blocks = 32;
  SimulatedServer server(
      {game_from("road", R"({"type": "azrael_sneak", "sight": {"range": 20}, "map": {
    "bounds": {"min": [0, -1, 0], "max": [1023, 8, 15]},
    "fills": [{"from": [0, -1, 0], "to": [1023, -1, 15], "block": "stone"}],
    "spawn": [8, 0, 8], "objectives": [[20, 0, 8]], "guards": [{"position": [1016, 0, 8]}]}})")},
      settings);
  Peer& ann = server.join({server.create_room()});
  const auto columns = [&] {
    std::vector<int> xs;
    for (const protocol::Chunk& chunk : ann.got<protocol::Chunk>()) xs.push_back(chunk.x);
    return xs;
  };
  EXPECT_THAT(columns(), testing::IsSupersetOf({0, 1, 2, 62, 63}));
  EXPECT_TRUE(std::ranges::is_sorted(columns()));
  EXPECT_THAT(columns(), testing::Not(testing::Contains(20)));
  server.hold(ann, 1400, 1, 0);
  EXPECT_THAT(columns(), testing::Contains(20).Times(1));
}

}  // namespace
}  // namespace tiptoe::test
