#include <gmock/gmock.h>

#include "config/files/files.hpp"
#include "tests/kit/quick_yard.hpp"

namespace tiptoe::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

constexpr auto site_pages =
    std::to_array<EmbeddedFile>({{"index.html", "<head><title>Tiptoe</title></head>", "aaaa"},
                                 {"admin.html", "admin", "bbbb"}});

nlohmann::json body_of(const load::Fetched& reply) { return nlohmann::json::parse(reply.body); }

load::Fetched enter(const LiveServer& live, const std::string& body) {
  return load::fetch(live.url, "POST", "/api/access", body, "").value();
}

TEST(PrivateServer, GuardsAllButItsLookUntilThePassphraseIsEnteredAndAgainOnceItChanges) {
  const LiveServer live(R"({"access": {"passphrase": "purple otter"},
                            "admin": {"token": "0123456789abcdef"}})",
                        site_pages);
  for (const char* path :
       {"/api/games", "/api/rooms/A234567", "/api/leaderboards/yard", "/api/replays/A",
        "/api/pictures/yard.png", "/%61pi/games", "/ws", "/api/games?pass=purple+otter"}) {
    const load::Fetched reply = live.get(path);
    EXPECT_EQ(reply.status, 401) << path;
    EXPECT_EQ(body_of(reply)["reason"], "passphrase_needed");
  }
  EXPECT_EQ(live.post_room().status, 401);
  for (const char* path : {"/", "/admin", "/healthz", "/readyz", "/vacancy", "/metrics"})
    EXPECT_EQ(live.get(path).status, 200) << path;
  EXPECT_THAT(live.get("/?game=vault").body, Not(HasSubstr("ault")));
  EXPECT_EQ(body_of(live.get("/api/site"))["admitted"], false);
  EXPECT_EQ(enter(live, R"({"passphrase": "otter"})").status, 401);
  EXPECT_EQ(enter(live, R"({"passphrase": 7})").status, 400);

  const std::string pass = body_of(enter(live, R"({"passphrase": "Purple Otter"})"))["pass"];
  EXPECT_EQ(body_of(live.get("/api/site?pass=" + pass))["admitted"], true);
  EXPECT_EQ(live.get("/api/leaderboards/yard?pass=" + pass).status, 200);
  EXPECT_EQ(live.get("/api/admin/pass?pass=" + pass).status, 401);
  const std::string operators =
      body_of(live.get("/api/admin/pass", "Authorization: Bearer 0123456789abcdef\r\n"))["pass"];
  EXPECT_EQ(live.get("/api/games", "X-Tiptoe-Pass: " + operators + "\r\n").status, 200);
  const auto player = live.join("game=yard&pass=" + pass);
  ASSERT_TRUE(player->view().welcome);

  live.folder.write("config/server.json", R"({"access": {"passphrase": "green otter"}})");
  live.server->reload();
  ASSERT_TRUE(receive_until(*player, [](const auto& view) { return view.disconnect.has_value(); }));
  EXPECT_EQ(player->view().disconnect->reason, "passphrase_needed");
  EXPECT_EQ(live.get("/api/games?pass=" + pass).status, 401);
}

TEST(Embedding, OpensTheGameAndItsApiToListedSitesButNeverTheAdminPage) {
  const LiveServer live(R"({"site": {"embed_origins": ["https://Club.example"]}})", site_pages);
  const std::string listed = "Origin: https://club.example\r\n";
  constexpr const char* policy = "content-security-policy";
  constexpr const char* reader = "access-control-allow-origin";
  EXPECT_THAT(live.get("/").headers[policy], EndsWith("ancestors 'self' https://Club.example"));
  EXPECT_THAT(live.get("/admin").headers[policy], EndsWith("frame-ancestors 'self'"));
  EXPECT_EQ(live.get("/api/leaderboards/yard", listed).headers[reader], "https://club.example");
  EXPECT_EQ(live.get("/api/games").headers["vary"], "Origin, Accept-Encoding");
  EXPECT_EQ(live.get("/api/games", "Origin: https://other.example\r\n").headers[reader], "");
  EXPECT_EQ(live.get("/api/admin/status", listed).headers[reader], "");
  EXPECT_EQ(load::fetch(live.url, "OPTIONS", "/api/games", "", listed)->status, 204);
  EXPECT_EQ(live.post_room("{}", listed).status, 403);
}

TEST(Look, ComesFromTheConfigFolderAndFollowsIt) {
  const LiveServer live(R"({"site": {"name": "Tom & <Tib>", "message": "Fridays"}})", site_pages);
  const std::string page = live.get("/").body;
  EXPECT_THAT(page, HasSubstr("<title>Tom &#38; &#60;Tib&#62;</title>"));
  EXPECT_THAT(page, HasSubstr(R"(og:description" content="Fridays")"));
  EXPECT_THAT(page, Not(HasSubstr("Tiptoe")));
  EXPECT_EQ(live.get("/api/site/logo").status, 404);
  EXPECT_EQ(live.get("/languages/de.json").status, 404);

  live.folder.write("config/logo.svg", "<svg/>");
  live.folder.write("config/server.json", R"({"site": {"logo": "logo.svg", "color": "#1d7a5f"}})");
  live.server->reload();
  ASSERT_TRUE(eventually([&] { return body_of(live.get("/api/site"))["color"] == "#1d7a5f"; }));
  load::Fetched logo = live.get("/" + body_of(live.get("/api/site"))["logo"].get<std::string>());
  EXPECT_EQ(logo.body, "<svg/>");
  EXPECT_EQ(logo.headers["content-type"], "image/svg+xml");
  EXPECT_THAT(logo.headers["content-security-policy"], HasSubstr("sandbox"));

  live.folder.write("config/languages/de.json", R"({"games": {"Yard": "Hof"}})");
  ASSERT_TRUE(eventually([&] { return live.get("/languages/de.json").status == 200; }));
  EXPECT_EQ(body_of(live.get("/languages/de.json"))["games"]["Yard"], "Hof");
  EXPECT_THAT(body_of(live.get("/api/site"))["languages"], testing::Contains("de"));
}

TEST(Look, HasLanguagesThatAreCompressedAndTagged) {
  const LiveServer live;
  load::Fetched plain = live.get("/languages/fr.json");
  load::Fetched packed = live.get("/languages/fr.json", "Accept-Encoding: gzip\r\n");
  EXPECT_TRUE(body_of(plain).contains("page"));
  EXPECT_EQ(plain.headers["vary"], "Accept-Encoding");
  EXPECT_EQ(packed.headers["content-encoding"], "gzip");
  EXPECT_LT(packed.body.size(), plain.body.size() / 2);
  const std::string known = "If-None-Match: " + packed.headers["etag"] + "\r\n";
  EXPECT_EQ(live.get("/languages/fr.json", known).status, 304);
}

TEST(ChosenSeed, KeepsARoomsRoundsOffTheBoards) {
  const LiveServer live(R"({"rooms": {"countdown_seconds": 0}})");
  ASSERT_TRUE(offer_quick_yard(live));
  for (const char* body : {R"({"seed": -1})", R"({"seed": 1.5})", R"({"seed": "7"})"})
    EXPECT_THAT(live.post_room(body).body, HasSubstr("whole number"));
  const std::string code = body_of(live.post_room(R"({"game": "quick", "seed": 7654321})"))["code"];
  const auto ann = live.join("name=Ann&room=" + code);
  ASSERT_TRUE(eventually([&] { return pull_until_results(*ann); }));
  EXPECT_EQ(ann->view().results->outcome, protocol::Outcome::won);
  EXPECT_THAT(live.get("/api/leaderboards/quick").body, Not(HasSubstr("Ann")));
}

TEST(Look, HasAGamesOwnSoundsUnderTheirHash) {
  const LiveServer live;
  const std::string wave = "RIFF....WAVEfmt ";
  const std::string path = "/api/sounds/" + config::sha256_hex(wave);
  EXPECT_EQ(live.get(path).status, 404);
  live.folder.write("config/games/purr.wav", wave);
  live.folder.write("config/games/loud.json",
                    R"({"extends": "vault", "looks": {"sounds": {"snore": "purr.wav"}}})");
  live.server->reload();
  ASSERT_TRUE(eventually([&] { return live.get(path).status == 200; }));
  EXPECT_EQ(live.get(path).body, wave);
  EXPECT_EQ(live.get(path).headers["content-type"], "audio/wav");
}

}  // namespace
}  // namespace tiptoe::test
