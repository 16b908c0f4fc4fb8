#include <gmock/gmock.h>

#include "tests/kit/live_server.hpp"

namespace tiptoe::test {
namespace {

using testing::HasSubstr;

constexpr auto sample_files = std::to_array<EmbeddedFile>({{"index.html", "the page", "aaaa"},
                                                           {"index.html.gz", "packed", "bbbb"},
                                                           {"admin.html", "admin", "cccc"}});

TEST(Routes, ServeFilesCompressedTaggedAndUnderAPolicy) {
  const LiveServer live("{}", sample_files);
  const load::Fetched page = live.get("/?room=ABC");
  EXPECT_EQ(page.body, "the page");
  EXPECT_THAT(page.headers.at("content-security-policy"), HasSubstr("default-src 'self'"));
  EXPECT_THAT(page.headers.at("date"), testing::EndsWith(" GMT"));
  EXPECT_EQ(live.get("/", "Accept-Encoding: br, gzip\r\n").body, "packed");
  EXPECT_EQ(live.get("/", "If-None-Match: \"aaaa\"\r\n").status, 304);
  EXPECT_EQ(live.get("/", "Accept-Encoding: br, gzip;q=0\r\n").body, "the page");
  EXPECT_EQ(live.get("/../config/server.json").status, 404);
  EXPECT_EQ(live.get("/admin").body, "admin");
}

TEST(Routes, AnswerPipelinedRequestsInOrderAndHeadWithNoBody) {
  const LiveServer live;
  const load::OpenSocket socket = load::dial(live.url.address).value();
  socket.stream->write(
      "GET /healthz HTTP/1.1\r\n\r\nHEAD /healthz HTTP/1.1\r\n\r\nGET /readyz HTTP/1.1\r\n\r\n");
  EXPECT_EQ(load::read_response(socket).value().body, "ok\n");
  EXPECT_EQ(load::read_response(socket, true).value().headers.at("content-length"), "3");
  EXPECT_EQ(load::read_response(socket).value().body, "ready\n");
}

TEST(Routes, SayContinueToEachRequestThatWaitsForIt) {
  const LiveServer live;
  const load::OpenSocket socket = load::dial(live.url.address).value();
  const std::string head = "POST /api/rooms HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: ";
  for (int count = 0; count < 2; ++count) {
    socket.stream->write(head + "5002\r\n\r\n");
    ASSERT_EQ(load::read_response(socket).value().status, 100);
    socket.stream->write(std::string(5000, ' ') + "{}");
    ASSERT_EQ(load::read_response(socket).value().status, 201);
  }
  socket.stream->write(head + "70000\r\n\r\n");
  EXPECT_EQ(load::read_response(socket).value().status, 413);
}

TEST(Routes, RefuseBadRequestsForRoomsByCause) {
  const LiveServer live;
  EXPECT_EQ(live.post_room("{}").status, 201);
  EXPECT_THAT(live.post_room(R"({"game": "nope"})").body, HasSubstr("no_such_game"));
  for (const char* body : {"{", "[]", R"({"game": 1})", R"({"gaem": "vault"})"})
    EXPECT_EQ(live.post_room(body).status, 400) << body;
  EXPECT_EQ(live.post_room(std::string(60'000, '[')).status, 400);
  EXPECT_EQ(live.get("/api/rooms/NOPE").status, 404);
  EXPECT_EQ(live.get("/ws").status, 426);
  EXPECT_THAT(live.get("/api/games").body, HasSubstr(R"("name":"yard")"));
}

TEST(Routes, NameTheMistakeInARequestForARoomAndTheNearestRightValue) {
  const LiveServer live;
  const auto error = [&](const std::string& body) -> std::string {
    return nlohmann::json::parse(live.post_room(body).body).at("error");
  };
  EXPECT_EQ(error(R"({"gaem": "vault"})"), R"(The key "gaem" is unknown; did you mean "game"?)");
  EXPECT_THAT(error(R"({"seats": 2})"), HasSubstr(R"(expected "game", "public" or "seed")"));
  EXPECT_THAT(error(R"({"public": "true"})"), HasSubstr(R"("public" must be true or false)"));
  EXPECT_THAT(error(R"({"game": "Vault"})"), HasSubstr(R"(did you mean "vault"?)"));
  EXPECT_LT(error("{\"" + std::string(9000, 'a') + "\": 1}").size(), 200);
}

TEST(Routes, KeepAPathPrefix) {
  const LiveServer live(R"({"http": {"path_prefix": "/games/sneak"}})", sample_files);
  EXPECT_EQ(live.url.prefix, "/games/sneak");
  EXPECT_EQ(live.get("/").body, "the page");
  EXPECT_EQ(live.get("?room=ABC").headers.at("location"), "/games/sneak/?room=ABC");
  EXPECT_TRUE(live.join("room=" + live.create_room())->view().welcome);
  EXPECT_EQ(load::fetch({live.url.address}, "GET", "/healthz")->status, 200);
}

TEST(Routes, MetricsAndAdminCanLeaveThePublicPort) {
  const LiveServer live(R"({"admin": {"listen": "127.0.0.1:0"}})", sample_files);
  EXPECT_EQ(live.get("/metrics").status, 404);
  EXPECT_EQ(live.get("/admin").status, 404);
  EXPECT_EQ(live.get("/healthz").status, 200);
}

TEST(Starting, APortInUseSaysSo) {
  const LiveServer live;
  const auto second =
      serve::Server::open({.flags = {{"--port", "port", std::to_string(live.server->port())}}});
  ASSERT_FALSE(second);
  EXPECT_THAT(second.error().message, HasSubstr("already in use"));
}

TEST(Limits, OnARequestsSizeAndTime) {
  const LiveServer live;
  EXPECT_EQ(live.get("/", "Padding: " + std::string(17'000, 'a') + "\r\n").status, 431);
  EXPECT_EQ(live.post_room(std::string(70'000, ' ')).status, 413);
  EXPECT_EQ(load::exchange(live.url.address, "rubbish\r\n")->status, 400);
  EXPECT_TRUE(live.has_metric(R"({reason="header_too_large"} 1)"));
  EXPECT_TRUE(live.has_metric(R"({reason="body_too_large"} 1)"));
  EXPECT_TRUE(live.has_metric(R"({reason="bad_request"} 1)"));
  const LiveServer impatient(R"({"limits": {"handshake_seconds": 1}})");
  EXPECT_EQ(load::exchange(impatient.url.address, "GET / HTTP/1.1\r\n")->status, 408);
  EXPECT_TRUE(impatient.has_metric(R"({reason="slow_request"} 1)"));
}

TEST(Limits, AnotherSitesPageIsRefused) {
  const LiveServer live;
  const std::string_view origin = "Origin: https://elsewhere.test\r\n";
  EXPECT_THAT(load::open_game_socket(live.url, "", origin).error().message, HasSubstr("403"));
  EXPECT_EQ(live.post_room("{}", origin).status, 403);
  EXPECT_TRUE(live.has_metric(R"({reason="bad_origin"} 2)"));
  EXPECT_TRUE(live.join("", "Origin: http://" + live.url.address.text() + "\r\n")->view().welcome);
}

std::string from(int host) { return "X-Forwarded-For: 192.0.2." + std::to_string(host) + "\r\n"; }

TEST(Limits, PlayersBehindATrustedProxyDoNotShareThem) {
  const LiveServer live(R"({"http": {"trusted_proxies": ["127.0.0.1"]},
    "limits": {"new_rooms_per_minute": 1, "wrong_codes_per_minute": 1, "connections_per_address": 3}})");
  EXPECT_EQ(live.post_room("{}", from(1)).status, 201);
  EXPECT_THAT(live.post_room("{}", from(1)).body, HasSubstr("new rooms"));
  EXPECT_EQ(live.get("/api/rooms/NOPE", from(2)).status, 404);
  EXPECT_THAT(live.get("/api/rooms/NOPE", from(2)).body, HasSubstr("wrong codes"));
  const std::array open{live.join("", from(3)), live.join("", from(3)), live.join("", from(3))};
  EXPECT_THAT(live.get("/healthz", from(3)).body, HasSubstr("too_many_connections"));
  EXPECT_EQ(live.post_room("{}", from(4)).status, 201);
  EXPECT_TRUE(live.has_metric(R"({reason="rate_limited"} 2)"));
  EXPECT_TRUE(live.has_metric(R"({reason="too_many_connections"} 1)"));
}

TEST(Limits, OnHowOftenAnAddressAsksAndJoins) {
  const LiveServer live(R"({"http": {"trusted_proxies": ["127.0.0.1"]},
    "limits": {"requests_per_minute": 2, "joins_per_minute": 1}})");
  const auto seated = live.join("game=yard", from(1));
  EXPECT_TRUE(seated->view().welcome);
  EXPECT_THAT(live.join("game=yard", from(1))->view().disconnect.value().message,
              HasSubstr("Too many joins"));
  const load::Fetched refused = live.get("/api/games", from(1));
  EXPECT_EQ(refused.status, 429);
  EXPECT_TRUE(refused.headers.contains("retry-after"));
  EXPECT_TRUE(live.join("game=yard", from(2))->view().welcome);
  EXPECT_TRUE(receive_until(*seated, [](const auto& view) { return view.tick.tick > 0; }));
  EXPECT_TRUE(live.has_metric(R"({reason="rate_limited"} 1)"));
  EXPECT_TRUE(live.has_metric(R"({reason="too_many_requests"} 1)"));
}

TEST(Limits, TheDefaultsLetAClassOfThirtyPlayFromOneAddress) {
  const LiveServer live(R"({"http": {"trusted_proxies": ["127.0.0.1"]}})");
  std::vector<std::unique_ptr<load::GameClient>> pupils(30);
  for (auto& pupil : pupils) {
    for (int file = 0; file < 10; ++file) ASSERT_EQ(live.get("/api/games", from(1)).status, 200);
    const load::Fetched made = live.post_room(R"({"game": "yard"})", from(1));
    const std::string code = nlohmann::json::parse(made.body).at("code");
    pupil = live.join("room=" + code, from(1));
    pupil = live.join("room=" + code + "&token=" + pupil->view().welcome.value().token, from(1));
    ASSERT_TRUE(pupil->view().welcome);
  }
}

TEST(Limits, OnTheNumberOfRooms) {
  const LiveServer live(R"({"limits": {"rooms": 1}})");
  EXPECT_EQ(live.post_room().status, 201);
  EXPECT_EQ(live.post_room().status, 503);
  EXPECT_EQ(live.join("game=vault")->view().disconnect.value().reason, "server_full");
  EXPECT_TRUE(live.has_metric(R"({reason="server_full"} 2)"));
}

TEST(Limits, LoopbackIsExemptFromThoseOnAnAddressButNotFromTheTotal) {
  const LiveServer live(
      R"({"limits": {"new_rooms_per_minute": 1, "joins_per_minute": 1, "requests_per_minute": 1,
                     "connections_per_address": 1, "connections": 3}})");
  std::array open{live.join("game=yard"), live.join("game=vault"), live.join("game=heist")};
  for (const auto& client : open) EXPECT_TRUE(client->view().welcome);
  EXPECT_EQ(live.get("/healthz").status, 503);
  open = {};
  std::string metrics;
  ASSERT_TRUE(eventually([&] {
    metrics = live.get("/metrics").body;
    return metrics.find("tiptoe_refusals_total") != std::string::npos;
  }));
  EXPECT_THAT(metrics, testing::ContainsRegex(R"(reason="server_full". [1-9])"));
}

}  // namespace
}  // namespace tiptoe::test
