#include "config/files/files.hpp"
#include "tests/server/live/admin/admin_kit.hpp"

namespace tiptoe::admin {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Access : AdminTest {
  int status_from(const std::string& address, const std::string& given) const {
    return send({.method = "GET",
                 .path = "/api/admin/status",
                 .headers = {{"authorization", "bearer " + given}},
                 .caller = {address}})
        .status;
  }
};

TEST_F(Access, EveryRouteRefusesAMissingOrWrongTokenAndTakesTheRightOne) {
  server.folder = folder.path();
  open_room("ABC", "Fox");
  const std::string hash = server.catalog.find("vault")->rules_hash;
  store->record({.board = {"vault", hash}, .won = true, .names = {"Fox"}, .id = "t1"}, {});
  const std::vector<std::array<std::string, 3>> routes{
      {"GET", "status"},
      {"GET", "history"},
      {"GET", "rooms"},
      {"GET", "rooms/ABC"},
      {"GET", "maps/" + hash},
      {"POST", "kick", R"({"room": "ABC", "member": 7})"},
      {"POST", "bans", R"({"room": "ABC", "member": 7, "minutes": 1})"},
      {"GET", "bans"},
      {"GET", "rounds"},
      {"POST", "announce", R"({"text": "Hello"})"},
      {"DELETE", "rooms/ABC"},
      {"GET", "games"},
      {"GET", "games/vault"},
      {"PATCH", "games/vault", "{}"},
      {"POST", "reload"},
      {"GET", "leaderboards"},
      {"GET", "leaderboards/vault"},
      {"POST", "remove-name", R"({"name": "Fox"})"},
      {"DELETE", "times/t1"}};
  const std::string right = std::string("Bearer ") + token;
  const std::vector<std::string> wrong{
      "", "Bearer ", token, right + "x", right.substr(0, right.size() - 1), "Basic " + right};

  for (const auto& [method, path, body] : routes) {
    SCOPED_TRACE(testing::Message() << method << " " << path);
    for (const std::string& header : wrong) {
      net::Request request{.method = method, .path = "/api/admin/" + path, .body = body};
      request.caller.is_local = true;
      request.query["token"] = token;
      if (!header.empty()) request.headers["authorization"] = header;
      EXPECT_EQ(send(request).status, 401) << header;
    }
    EXPECT_EQ(as_admin(method, path, body).status, 200);
  }
  EXPECT_THAT(server.deeds, ElementsAre("kick ABC 7", "ban in ABC", "announce  Hello", "close ABC",
                                        "forget Fox"));
}

TEST_F(Access, WithNoTokenSetNothingGetsIn) {
  server.server_settings.admin_token = "";
  EXPECT_EQ(status_from("192.0.2.1", ""), 403);
  EXPECT_THAT(as_admin("GET", "status").body, HasSubstr("TIPTOE_ADMIN_TOKEN"));
}

TEST_F(Access, GuessingShutsOutThatAddressAlone) {
  server.server_settings.limits.wrong_admin_tokens_per_minute = 2;
  EXPECT_EQ(status_from("192.0.2.1", "first"), 401);
  EXPECT_EQ(status_from("192.0.2.1", "second"), 401);
  EXPECT_EQ(status_from("192.0.2.1", "third"), 429);
  EXPECT_EQ(status_from("192.0.2.1", token), 429);
  EXPECT_EQ(status_from("192.0.2.2", token), 200);
  EXPECT_EQ(metrics.refusals.value("wrong_admin_token"), 2);
  EXPECT_EQ(metrics.refusals.value("too_many_wrong_admin_tokens"), 2);
}

using Rooms = AdminTest;

TEST_F(Rooms, TheListIsBoundedAndCanBeSearched) {
  open_room("LAST", "Badger");
  server.open_rooms.insert(server.open_rooms.begin(), 250, {.game = server.games()[0]});
  EXPECT_EQ(get("rooms")["total"], 251);
  EXPECT_EQ(get("rooms")["rooms"].size(), 200);
  EXPECT_EQ(get("rooms", {{"search", "bADG"}})["rooms"][0]["code"], "LAST");
}

TEST_F(Rooms, ASearchFindsTitlesAndIgnoresCaseInAnyScript) {
  open_room("ABC", "Émile");
  open_room("DEF", "ЛИСА");
  EXPECT_EQ(get("rooms", {{"search", "the vault"}})["total"], 2);
  for (const char* search : {"émile", "E\u0301MI", "лиса"})
    EXPECT_EQ(get("rooms", {{"search", search}})["total"], 1) << search;
}

TEST_F(Rooms, ABlankAnnouncementIsRefused) {
  for (const char* body : {R"({"text": "  "})", R"({"text": "\n\u00a0\u200b\u2800"})"})
    EXPECT_THAT(as_admin("POST", "announce", body).body, HasSubstr("cannot be blank"));
  EXPECT_EQ(as_admin("POST", "announce", R"({"text": " a"})").status, 200);
  EXPECT_EQ(server.deeds.size(), 1);
}

TEST_F(Rooms, ARoomShowsItsActorsAndItsMapEvenAfterAReload) {
  open_room("ABC", "Fox");
  server.catalog.games.clear();
  auto room = get("rooms/ABC");
  EXPECT_EQ(room["players"][0]["position"], nlohmann::json::array({-70, 0, 50}));
  EXPECT_EQ(room["guards"][0]["state"], "patrol");
  EXPECT_EQ(as_admin("GET", "maps/" + room["rules_hash"].get<std::string>()).status, 200);
  EXPECT_EQ(as_admin("GET", "rooms/NONE").status, 404);
}

TEST_F(Rooms, SlowAnswersAreLeftToTheBackgroundAndRefusedWhenItIsFull) {
  open_room("ABC", "Fox");
  const std::string map = "maps/" + get("rooms/ABC")["rules_hash"].get<std::string>();
  server.is_busy = true;
  for (const std::string& route : {map, std::string("games/vault")}) {
    const net::Response refusal = as_admin("GET", route);
    EXPECT_EQ(refusal.status, 503) << route;
    EXPECT_EQ(nlohmann::json::parse(refusal.body)["reason"], "busy") << route;
    EXPECT_EQ(refusal.headers.at("Retry-After"), "1") << route;
  }
}

TEST_F(Rooms, ARoomMarksItsBotsAndListsItsChangedBlocks) {
  open_room("ABC", "Fox");
  EXPECT_EQ(get("rooms/ABC")["members"][0]["bot"], false);
  server.open_rooms[0].order.bots = {7};
  server.open_rooms[0].changed_blocks = {{{1, -2, 3}, 4}};
  EXPECT_EQ(get("rooms/ABC")["members"][0]["bot"], true);
  EXPECT_EQ(get("rooms/ABC")["changed_blocks"].dump(), "[[1,-2,3,4]]");
}

TEST_F(Rooms, ABadBodyIsRefusedAndDoesNothing) {
  const std::string deep = std::string(30'000, '[') + std::string(30'000, ']');
  const std::string nested = R"({"room": )" + deep + R"(, "text": )" + deep + "}";
  for (const std::string& body :
       std::vector<std::string>{"", "[]", "{", R"({"room": "A", "member": -1, "text": ""})",
                                R"({"room": "A", "member": 4294967303, "text": 5})", nested,
                                R"({"text": ")" + std::string(201, 'a') + "\"}"}) {
    EXPECT_EQ(as_admin("POST", "kick", body).status, 400);
    EXPECT_EQ(as_admin("POST", "announce", body).status, 400);
  }
  EXPECT_EQ(as_admin("POST", "announce", R"({"text": "Hi", "room": ["A"]})").status, 400);
  EXPECT_THAT(server.deeds, ElementsAre());
}

using Games = AdminTest;

TEST_F(Games, SavingKeepsTheFilesCommentsAndTakesEffect) {
  const auto file = folder.write("games/vault.json", "{\n  // Mine.\n  \"type\": \"vault\"\n}\n");
  server.folder = folder.path();
  ASSERT_TRUE(server.reload());

  EXPECT_EQ(as_admin("PATCH", "games/vault", R"({"sight": {"range": 42}})").status, 200);
  EXPECT_EQ(server.catalog.find("vault")->rules->stage().sight.range, 42);
  EXPECT_EQ(get("games/vault")["settings"]["sight"]["range"], 42);
  const std::string saved = config::read_file(file, 4096).value();
  EXPECT_THAT(saved, HasSubstr("// Mine."));

  const auto refused = as_admin("PATCH", "games/vault", R"({"sight": {"range": -1}})");
  EXPECT_EQ(refused.status, 400);
  EXPECT_THAT(refused.body, HasSubstr("sight.range"));
  EXPECT_EQ(config::read_file(file, 4096).value(), saved);
}

TEST_F(Games, AValueThatWaitsBehindABrokenFileCanBeTakenBack) {
  folder.write("games/vault.json", R"({"type": "vault", "sight": {"range": 55}})");
  server.folder = folder.path();
  ASSERT_TRUE(server.reload());
  const auto broken = folder.write("games/other.json", "{");

  EXPECT_EQ(as_admin("PATCH", "games/vault", R"({"sight": {"range": 7}})").status, 409);
  EXPECT_EQ(as_admin("PATCH", "games/vault", R"({"meter": {"fill_seconds": 9}})").status, 409);
  EXPECT_EQ(get("games/vault")["settings"]["sight"]["range"], 55);
  EXPECT_EQ(get("games/vault")["saved_settings"]["sight"]["range"], 7);
  EXPECT_EQ(as_admin("PATCH", "games/vault", R"({"sight": {"range": 55}})").status, 409);

  std::filesystem::remove(broken);
  ASSERT_TRUE(server.reload());
  EXPECT_EQ(get("games/vault")["settings"]["sight"]["range"], 55);
  EXPECT_EQ(get("games/vault")["settings"]["meter"]["fill_seconds"], 9);
}

TEST_F(Games, SavingTheValueInForceMendsAWrongOneInTheFile) {
  folder.write("games/vault.json", R"({"type": "vault", "sight": {"range": 55}})");
  server.folder = folder.path();
  ASSERT_TRUE(server.reload());
  folder.write("games/vault.json", R"({"type": "vault", "sight": {"range": -1}})");
  EXPECT_TRUE(get("games/vault").at("saved_settings").is_null());
  EXPECT_EQ(as_admin("PATCH", "games/vault", R"({"sight": {"range": 55}})").status, 200);
}

TEST_F(Games, SavingWithNoConfigFolderSaysWhatToDo) {
  const auto refused = as_admin("PATCH", "games/vault", R"({"sight": {"range": 42}})");
  EXPECT_EQ(refused.status, 409);
  EXPECT_THAT(refused.body, HasSubstr("tiptoe init"));
  EXPECT_EQ(as_admin("PATCH", "games/../server", "{}").status, 404);
}

TEST_F(Games, TotalsAreGivenForTodaysRulesAndForAll) {
  const auto game = server.games()[0];
  store->record({.board = {game->name, game->rules_hash}, .won = true, .catches = 2}, {});
  store->record({.board = {game->name, "earlier"}, .catches = 3}, {});
  auto listed = get("games")["games"][0];
  EXPECT_EQ(listed["current_rules"]["rounds"], 1);
  EXPECT_EQ(listed["all_rules"]["rounds"], 2);
  EXPECT_EQ(listed["all_rules"]["wins"], 1);
  EXPECT_EQ(listed["all_rules"]["catches"], 5);
}

using Leaderboards = AdminTest;

TEST_F(Leaderboards, AnybodyMayReadTheTimesUnderTodaysRules) {
  const std::string hash = server.catalog.find("vault")->rules_hash;
  store->record({{"vault", hash, 2}, true, 27'500, 1, {"Fox", "<b>"}, "", "t1", 1000}, {});
  store->record({{"vault", "earlier", 2}, true, 100}, {});
  const auto read = [&](const std::string& game, const std::string& party_size) {
    return send({"GET", "/api/leaderboards/" + game, {{"party_size", party_size}}});
  };

  auto board = nlohmann::json::parse(read("vault", "2").body);
  EXPECT_EQ(board["party_sizes"], nlohmann::json::array({2}));
  EXPECT_EQ(board["entries"], nlohmann::json::parse(R"([{"rank": 1, "id": "t1",
      "names": ["Fox", "<b>"], "time_ms": 27500, "catches": 1, "replay_id": null,
      "finished_unix_ms": 1000}])"));
  EXPECT_EQ(read("chess", "2").status, 404);
  for (const char* size : {"0", "65", "2x", "99999999999"})
    EXPECT_EQ(read("vault", size).status, 400);
}

TEST_F(Leaderboards, OnlyAWeekOfDailyBoardsIsListedUnlessAllAreAskedFor) {
  for (std::int64_t day = 1; day <= 12; ++day) {
    for (const char* game : {"daily", "vault"}) {
      store->record(
          {.board = {game, std::to_string(day)}, .won = true, .finished_unix_ms = day * 86'400'001},
          {});
    }
  }
  EXPECT_EQ(get("leaderboards")["leaderboards"].size(), 7 + 12);
  EXPECT_EQ(get("leaderboards", {{"all", "1"}})["leaderboards"].size(), 12 + 12);
}

using Status = AdminTest;

TEST_F(Status, ARefusedEditIsShownUntilAGoodOne) {
  admin.note_reload(fail("games/vault.json:3:1: a mistake"));
  EXPECT_EQ(get("status")["config_problem"], "games/vault.json:3:1: a mistake");
  admin.note_reload({});
  EXPECT_TRUE(get("status")["config_problem"].is_null());
}

TEST_F(Status, TheHistoryKeepsOnlyTheNewestSamples) {
  for (int second = 0; second <= 700; ++second) {
    metrics.players.set(second);
    metrics.tick_time.observe(std::chrono::milliseconds(second));
    admin.sample();
  }
  auto samples = get("history")["samples"];
  EXPECT_EQ(samples.size(), History::max_samples);
  EXPECT_EQ(samples.back()["players"], 700);
  EXPECT_EQ(samples.back()["tick_mean_ms"], 700);
}

}  // namespace
}  // namespace tiptoe::admin
