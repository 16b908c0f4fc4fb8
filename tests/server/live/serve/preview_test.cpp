#include <gmock/gmock.h>

#include "tests/kit/live_server.hpp"

namespace tiptoe::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr auto headed_page =
    std::to_array<EmbeddedFile>({{"index.html", "<head></head><body>", "aaaa"}});
constexpr std::string_view behind_proxy = R"({"http": {"trusted_proxies": ["127.0.0.1"]},
                                              "limits": {"wrong_codes_per_minute": 2}})";

std::string tag_of(const std::string& property, const std::string& content) {
  return "<meta property=\"og:" + property + "\" content=\"" + content;
}

nlohmann::json catalog_of(const LiveServer& live) {
  return nlohmann::json::parse(live.get("/api/games").body);
}

/// Null while the server offers no such game.
nlohmann::json listed_game(const LiveServer& live, std::string_view name) {
  const nlohmann::json catalog = catalog_of(live);
  for (const nlohmann::json& game : catalog.at("games")) {
    if (game.at("name") == name) return game;
  }
  return nullptr;
}

void offer_patch(const LiveServer& live, const std::string& title, const std::string& block) {
  const nlohmann::json before = listed_game(live, "patch");
  nlohmann::json game = nlohmann::json::parse(R"({"type": "azrael_sneak", "map": {
      "bounds": {"min": [-8, -1, -8], "max": [7, 10, 7]},
      "fills": [{"from": [-8, -1, -8], "to": [7, -1, 7]}], "spawn": [0.5, 0, -6.5],
      "objectives": [[4.5, 0, -6.5]], "guards": [{"position": [0.5, 0, 5.5]}]}})");
  game["title"] = game["description"] = title;
  game["map"]["fills"][0]["block"] = block;
  live.folder.write("config/games/patch.json", game.dump());
  live.server->reload();
  ASSERT_TRUE(eventually([&] { return listed_game(live, "patch") != before; }));
}

TEST(Preview, NamesTheRoomsGameWithItsTextAsText) {
  const LiveServer live("{}", headed_page);
  offer_patch(live, R"("><b>Tom & Tib's)", "grass");
  const std::string code =
      nlohmann::json::parse(live.post_room(R"({"game": "patch"})").body).at("code");
  const std::string page = live.get("/?room=" + code).body;
  for (const char* property : {"title", "description"})
    EXPECT_THAT(page, HasSubstr(tag_of(property, "&#34;&#62;&#60;b&#62;Tom &#38; Tib&#39;s\"")));
  EXPECT_THAT(page, Not(HasSubstr("<b>")));
  EXPECT_THAT(page, testing::EndsWith("</head><body>"));
  const std::string picture = listed_game(live, "patch").at("picture");
  EXPECT_THAT(page, HasSubstr(tag_of("image", live.server->url() + picture)));
  EXPECT_EQ(live.get("/?game=patch").body, page);

  const load::Fetched front = live.get("/");
  EXPECT_THAT(front.body, HasSubstr(tag_of("title", "Tiptoe\"")));
  const std::string has_front = "If-None-Match: " + front.headers.at("etag") + "\r\n";
  EXPECT_EQ(live.get("/", has_front).status, 304);
  EXPECT_EQ(live.get("/?room=" + code, has_front).status, 200);
}

TEST(Preview, CountsAWrongCodeAsAGuessAndThenTellsNothing) {
  const LiveServer live(behind_proxy, headed_page);
  const std::string code = live.create_room();
  const std::string guesser = "X-Forwarded-For: 192.0.2.1\r\n";
  const std::string front = live.get("/", guesser).body;
  for (int visit = 0; visit < 3; ++visit)
    EXPECT_THAT(live.get("/?room=" + code, guesser).body, HasSubstr("yard.png"));
  EXPECT_EQ(live.get("/?room=AWRONG1", guesser).body, front);
  EXPECT_EQ(live.get("/index.html?room=AWRONG2", guesser).body, front);
  EXPECT_EQ(live.get("/?room=" + code, guesser).body, front);
  EXPECT_EQ(live.get("/api/rooms/" + code, guesser).status, 429);
  EXPECT_THAT(live.get("/?room=" + code, "X-Forwarded-For: 192.0.2.2\r\n").body,
              HasSubstr("yard.png"));
}

TEST(Preview, TakesThePublicAddressOnlyFromATrustedProxy) {
  const std::string headers =
      "X-Forwarded-For: 192.0.2.1\r\nX-Forwarded-Proto: https\r\n"
      "X-Forwarded-Host: play.test\r\nX-Forwarded-Prefix: /sneak/\r\n";
  EXPECT_THAT(LiveServer(behind_proxy, headed_page).get("/", headers).body,
              HasSubstr(tag_of("image", "https://play.test/sneak/api/pictures/")));
  const LiveServer prefixed(R"({"http": {"path_prefix": "/games"}})", headed_page);
  EXPECT_THAT(prefixed.get("/", headers).body,
              HasSubstr(tag_of("image", prefixed.server->url() + "api/pictures/")));
}

TEST(Pictures, AreDrawnFromAnOperatorsMapAndFollowItsChanges) {
  const LiveServer live;
  const auto small_path = [&] {
    return "/" + listed_game(live, "patch").at("picture").get<std::string>() + "&size=small";
  };
  offer_patch(live, "Patch", "grass");
  const std::string old_path = small_path();
  const load::Fetched green = live.get(old_path);
  EXPECT_EQ(green.headers.at("content-type"), "image/png");
  EXPECT_EQ(green.headers.at("cache-control"), "max-age=86400");
  EXPECT_THAT(green.body, testing::StartsWith("\x89PNG"));
  EXPECT_EQ(green.body.substr(16, 8), std::string("\0\0\x01\x18\0\0\0\x93", 8));

  offer_patch(live, "Patch", "sand");
  EXPECT_NE(live.get(small_path()).body, green.body);
  EXPECT_EQ(live.get(old_path).headers.at("cache-control"), "no-cache");
  for (const char* file : {"nope.png", "patch", ".png", ""})
    EXPECT_EQ(live.get(std::string("/api/pictures/") + file).status, 404) << file;
  EXPECT_EQ(live.get("/api/pictures/patch.png?size=9000").status, 400);
}

TEST(Catalog, TellsWhetherTheOperatorSetTheDefaultEvenToTheUsualOne) {
  const nlohmann::json unset = catalog_of(LiveServer());
  EXPECT_EQ(unset.at("default"), "azrael_sneak");
  EXPECT_EQ(unset.at("default_is_set"), false);
  const LiveServer set(R"({"rooms": {"default_game": "azrael_sneak"}})");
  EXPECT_EQ(catalog_of(set).at("default_is_set"), true);
}

}  // namespace
}  // namespace tiptoe::test
