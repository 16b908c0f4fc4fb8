#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "tests/kit/quick_yard.hpp"

namespace tiptoe::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

// Through a trusted proxy, since callers on loopback are free of the limits on an address.
constexpr std::string_view from_school = "X-Forwarded-For: 192.0.2.7\r\n";

std::string browser_of(int number) { return fmt::format("{:032}", number); }

class ClubNight : public testing::Test {
 protected:
  void SetUp() override { ASSERT_TRUE(offer_quick_yard(live)); }

  load::Fetched as_admin(const char* method, const std::string& path,
                         const std::string& body = "") const {
    return load::fetch(live.url, method, "/api/admin/" + path, body,
                       "Authorization: Bearer 0123456789abcdef\r\n")
        .value();
  }
  void open(int seats) {
    const json wanted{{"game", "quick"}, {"title", "Friday"}, {"seats", seats}, {"seed", 7}};
    code = json::parse(as_admin("POST", "events", wanted.dump()).body).at("code");
  }
  int advance(const char* phase) const {
    return as_admin("PATCH", "events/" + code, json{{"phase", phase}}.dump()).status;
  }
  json deal(int number) const {
    const json body{{"browser", browser_of(number)}};
    return json::parse(
        load::fetch(live.url, "POST", "/api/events/" + code, body.dump(), from_school)->body);
  }
  std::unique_ptr<load::GameClient> enter(int number, const std::string& room) const {
    return live.join(
        fmt::format("room={}&name=Pupil+{}&browser={}", room, number, browser_of(number)),
        from_school);
  }
  json teams() const { return json::parse(live.get("/api/events/" + code).body).at("teams"); }
  int sum_of(const char* key) const {
    int sum = 0;
    for (const json& team : teams()) sum += team[key].get<int>();
    return sum;
  }

  const LiveServer live{R"({"admin": {"token": "0123456789abcdef"},
    "http": {"trusted_proxies": ["127.0.0.1"]}, "rooms": {"countdown_seconds": 0}})"};
  std::string code;
};

TEST_F(ClubNight, IsPlayedByThirtyBehindOneAddressFromLinkToStandings) {
  open(4);
  // All have the link before any has loaded the game.
  std::vector<std::string> rooms(30);
  for (int number = 0; number < 30; ++number) rooms[number] = deal(number).at("room");
  EXPECT_EQ(std::set(rooms.begin(), rooms.end()).size(), 8U);
  std::vector<std::unique_ptr<load::GameClient>> bots;
  for (int number = 0; number < 30; ++number) {
    bots.push_back(std::make_unique<load::GameClient>(
        load::open_game_socket(live.url,
                               fmt::format("room={}&name=Pupil+{}&browser={}", rooms[number],
                                           number, browser_of(number)),
                               from_school)
            .value()
            .stream));
    bots.back()->say_hello();
  }
  const auto count_finished = [&] {
    // Half of them only stand by, and belong to their team all the same.
    for (std::size_t at = 0; at < bots.size(); at += 2) {
      pull_until_results(*bots[at]);
      bots[at + 1]->receive();
    }
    return std::ranges::count_if(bots, [](const auto& bot) { return !!bot->view().results; });
  };
  ASSERT_TRUE(eventually([&] { return count_finished() == 0 && sum_of("present") == 30; }));
  for (const auto& bot : bots) EXPECT_EQ(bot->view().room.phase, protocol::Phase::waiting);
  EXPECT_EQ(deal(5)["room"], rooms[5]);

  ASSERT_EQ(advance("running"), 200);
  ASSERT_TRUE(eventually([&] { return count_finished() == 30; }));
  const json standings = json::parse(live.get("/api/events/" + code, from_school).body);
  std::set<std::string> names;
  for (const json& team : standings["teams"]) {
    EXPECT_GE(team["rank"], 1);
    for (const json& name : team["names"]) names.insert(name.get<std::string>());
  }
  EXPECT_EQ(standings["teams"].size(), 8U);
  EXPECT_EQ(names.size(), 30U);
  EXPECT_FALSE(standings.contains("seed"));
  EXPECT_THAT(standings.dump(), Not(HasSubstr(rooms[0])));
  EXPECT_THAT(live.get("/api/leaderboards/quick?party_size=4").body, Not(HasSubstr("Pupil")));

  as_admin("POST", "remove-name", R"({"name": "pupil 17"})");
  ASSERT_EQ(advance("over"), 200);
  const std::string csv = as_admin("GET", "events/" + code + ".csv").body;
  EXPECT_EQ(std::ranges::count(csv, '\n'), 31);
  EXPECT_THAT(csv, HasSubstr(R"("Pupil 29",yes,)"));
  EXPECT_THAT(csv + teams().dump(), Not(HasSubstr("Pupil 17")));
  ASSERT_TRUE(receive_until(*bots[0], [](const auto& view) { return !!view.disconnect; }));
  EXPECT_EQ(bots[0]->view().disconnect->reason, "event_over");
  EXPECT_EQ(deal(30)["reason"], "event_over");
  EXPECT_EQ(advance("running"), 409);
}

TEST_F(ClubNight, LetsALatecomerPlayAndKeepsADesertedRoomForItsTeam) {
  open(1);
  advance("running");
  const std::string room = deal(1).at("room");
  const auto first = enter(1, room);
  ASSERT_TRUE(eventually([&] { return pull_until_results(*first) && sum_of("present") == 1; }));
  first->send(protocol::Leave{});
  ASSERT_TRUE(eventually([&] { return sum_of("present") == 0; }));
  EXPECT_NE(deal(2)["room"], room);
  EXPECT_EQ(deal(1)["room"], room);
  EXPECT_EQ(teams().at(0)["names"][0], "Pupil 1");
  EXPECT_EQ(as_admin("DELETE", "events/" + code).status, 200);
  EXPECT_EQ(deal(1)["reason"], "no_such_event");
}

TEST_F(ClubNight, SaysWhatIsWrongWithARequest) {
  for (const auto& [body, cause] : std::map<std::string, std::string>{
           {"[]", "JSON object"},
           {R"({"seats": 9})", "from 1 to 8"},
           {R"({"seats": 0})", "from 1 to 8"},
           {R"({"seed": -1})", "whole number"},
           {R"({"sead": 1})", "seed"},
           {json{{"title", std::string(81, 'a')}}.dump(), "80 characters"},
           {R"({"game": "nope"})", "no game called"}}) {
    EXPECT_THAT(as_admin("POST", "events", body).body, HasSubstr(cause));
  }
  EXPECT_EQ(load::fetch(live.url, "POST", "/api/admin/events", "{}")->status, 401);
  open(2);
  EXPECT_EQ(advance("gathering"), 400);
  EXPECT_EQ(load::fetch(live.url, "POST", "/api/events/" + code, "{}")->status, 400);
  EXPECT_EQ(live.get("/api/events/NOPE").status, 404);
}

}  // namespace
}  // namespace tiptoe::test
