#include <gmock/gmock.h>

#include "server/tools/load/swarm.hpp"
#include "tests/kit/live_server.hpp"

namespace tiptoe::test {
namespace {

using protocol::Mirror;
using testing::HasSubstr;

bool is_playing(const Mirror& view) { return view.room.phase == protocol::Phase::playing; }

// Waits for each step to be taken, so that it plays the same however busy the machine is.
void step(load::GameClient& client, double move_x, std::uint8_t buttons) {
  const std::uint32_t number = client.press(move_x, 0, buttons);
  ASSERT_TRUE(
      receive_until(client, [&](const Mirror& view) { return view.tick.last_input == number; }));
}

TEST(Play, ARoundIsWonRankedAndRecordedOverARealSocket) {
  const LiveServer live(R"({"threads": 2, "rooms": {"countdown_seconds": 0.1}})");
  live.create_room();
  const std::string code = live.create_room();
  const auto ann = live.join("room=" + code + "&name=Zo%C3%AB&version=1");
  EXPECT_THAT(live.get("/api/rooms/" + code).body, HasSubstr(R"({"game":"yard","players":1,)"));
  ASSERT_TRUE(receive_until(*ann, is_playing));
  for (int count = 0; count < 15; ++count) step(*ann, 1, 0);
  for (int count = 0; count < 1000 && !ann->view().results; ++count)
    step(*ann, 0, protocol::button::interact);

  ASSERT_TRUE(receive_until(
      *ann, [](const Mirror& view) { return view.results && view.results->rank == 1; }));
  EXPECT_THAT(live.get("/api/leaderboards/yard").body, HasSubstr("Zoë"));
  EXPECT_EQ(live.get("/api/replays/" + ann->view().results->replay).status, 200);
}

TEST(Play, WithNoRoomPlayersMeetInAPublicOne) {
  const LiveServer live;
  const auto ann = live.join("");
  const auto bo = live.join("");
  EXPECT_TRUE(ann->view().room.is_public);
  EXPECT_EQ(ann->view().game->name, "azrael_sneak");
  EXPECT_EQ(bo->view().room.code, ann->view().room.code);
  EXPECT_NE(live.join("game=vault")->view().room.code, ann->view().room.code);
}

TEST(Play, RefusalsComeAsPacketsThatAPageCanShow) {
  const LiveServer live;
  EXPECT_EQ(live.join("room=NOPE")->view().disconnect->reason, "no_such_room");
  EXPECT_EQ(live.join("game=nope")->view().disconnect->reason, "no_such_game");
  EXPECT_EQ(live.join("version=0")->view().disconnect->reason, "outdated");
}

TEST(Play, ASavedEditReachesNewRoundsAndABrokenOneChangesNothing) {
  const LiveServer live;
  const auto range_of_new_round = [&] {
    return live.join("room=" + live.create_room())->view().game->stage.sight.range;
  };
  live.folder.write("config/games/yard.json", yard_file(R"("sight": {"range": 33},)"));
  ASSERT_TRUE(eventually([&] { return live.has_metric(R"(reloads_total{result="ok"} 1)"); }));
  EXPECT_EQ(range_of_new_round(), 33);
  live.folder.write("config/games/yard.json", "{");
  ASSERT_TRUE(eventually([&] { return live.has_metric(R"(reloads_total{result="failed"} 1)"); }));
  EXPECT_EQ(range_of_new_round(), 33);
}

TEST(Stopping, WithNoRoundRunningItDoesNotWait) {
  const LiveServer live(R"({"drain_seconds": 3600})");
  live.create_room();
  live.server->drain();
  EXPECT_TRUE(eventually([&] { return live.stopped.load(); }));
}

TEST(Stopping, ARunningRoundGoesOnWhileNewRoomsAreRefused) {
  const LiveServer live(R"({"drain_seconds": 3600, "rooms": {"countdown_seconds": 0}})");
  const auto ann = live.join("game=yard");
  live.server->drain();
  ASSERT_TRUE(eventually([&] { return live.get("/readyz").status == 503; }));
  EXPECT_EQ(live.get("/healthz").status, 200);
  EXPECT_EQ(live.post_room().status, 503);
  for (int count = 0; count < 5; ++count) step(*ann, 1, 0);
}

TEST(Stopping, EndsAtItsDeadlineEvenWithAStalledClientAndAHeldSeat) {
  const LiveServer live(
      R"({"drain_seconds": 0.5, "rooms": {"countdown_seconds": 0, "held_seat_seconds": 3600},
                            "limits": {"silence_seconds": 3600, "handshake_seconds": 600}})");
  const auto stalled = live.join("game=yard");
  live.join("game=yard");
  const auto half_a_request = load::dial(live.url.address);
  half_a_request->stream->write("GET /");
  live.server->drain();
  EXPECT_TRUE(eventually([&] { return live.stopped.load(); }));
  ASSERT_TRUE(
      receive_until(*stalled, [](const Mirror& view) { return view.disconnect.has_value(); }));
  EXPECT_EQ(stalled->view().disconnect->reason, "shutting_down");
}

TEST(Load, BotsJoinFourToARoomAndAreCounted) {
  const LiveServer live(R"({"rooms": {"countdown_seconds": 0}, "limits": {"rooms": 2}})");
  const load::LoadReport report =
      load::run_load({.server = live.url, .players = 10, .seconds = 1}).value();
  EXPECT_EQ(report.joined, 8);
  EXPECT_EQ(report.dropped, 0);
  EXPECT_THAT(report.text(), HasSubstr("The server is full"));
  EXPECT_EQ(nlohmann::json::parse(report.json()).at("joined"), 8);
}

TEST(Load, SaysWhatIsWrongWithAUrl) {
  EXPECT_THAT(load::ServerUrl::parse("https://localhost/").error().message,
              HasSubstr("without TLS"));
  EXPECT_FALSE(load::ServerUrl::parse("http://localhost:99999"));
  EXPECT_EQ(load::ServerUrl::parse("ws://[::1]:81/games/ws")->prefix, "/games");
  EXPECT_EQ(load::ServerUrl::parse("http://localhost/?room=ABC")->address.text(), "localhost:80");
}

}  // namespace
}  // namespace tiptoe::test
