#include "server/live/admin/recent_rounds.hpp"
#include "server/live/storage/unix_time.hpp"
#include "tests/server/live/admin/admin_kit.hpp"

namespace tiptoe::admin {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct People : AdminTest {
  net::Response ban(const std::string& terms) const {
    return as_admin("POST", "bans", R"({"room": "ABC", "member": 7, )" + terms + "}");
  }
  net::Response erase(const std::string& name) const {
    return as_admin("POST", "remove-name", nlohmann::json{{"name", name}}.dump());
  }
};

TEST_F(People, ABanSparesTheAddressUnlessAskedAndCanBeLifted) {
  open_room("ABC", "Rude", "rude-browser");
  open_room("DEF", "Classmate", "kind-browser");
  ASSERT_EQ(ban(R"("minutes": 10)").status, 200);
  EXPECT_THAT(server.deeds, ElementsAre("ban in ABC"));
  EXPECT_TRUE(admin.is_banned("rude-browser", "198.51.100.1"));
  EXPECT_FALSE(admin.is_banned("kind-browser", "192.0.2.1"));
  EXPECT_FALSE(admin.is_banned("", ""));
  EXPECT_THAT(as_admin("GET", "bans").body, testing::Not(HasSubstr("rude-browser")));

  const std::string path = "bans/" + get("bans")["bans"].at(0)["id"].get<std::string>();
  EXPECT_EQ(as_admin("DELETE", path).status, 200);
  EXPECT_EQ(as_admin("DELETE", path).status, 404);
  EXPECT_FALSE(admin.is_banned("rude-browser", "192.0.2.1"));

  server.open_rooms.clear();
  open_room("ABC", "Rude", "rude-browser");
  ASSERT_EQ(ban(R"("minutes": 10, "address": true)").status, 200);
  EXPECT_TRUE(admin.is_banned("kind-browser", "192.0.2.1"));
  EXPECT_EQ(get("bans")["bans"].at(0)["address"], "192.0.2.1");
  store->notes().drop_expired(storage::now_unix_ms() + 600'000);
  EXPECT_FALSE(admin.is_banned("rude-browser", "192.0.2.1"));
}

TEST_F(People, ABanThatCannotWorkIsRefusedWithItsCause) {
  open_room("ABC", "Script", "");
  EXPECT_THAT(ban(R"("minutes": 10)").body, HasSubstr("only their address"));
  for (const char* terms : {R"("minutes": 0)", R"("minutes": 525601)", R"("minutes": "9")",
                            R"("minutes": 9, "address": "yes")"})
    EXPECT_EQ(ban(terms).status, 400) << terms;
  EXPECT_EQ(as_admin("POST", "bans", R"({"room": "ABC", "member": 8, "minutes": 9})").status, 404);
  EXPECT_EQ(get("bans")["bans"].size(), 0);
}

TEST_F(People, AnErasureReachesRoomsRoundsAndBansButNoLaterNamesake) {
  open_room("ABC", "RUDE");
  note_round(store->notes(), {.won = true, .names = {"Fox", "Rude"}, .winners = {"Rude"}});
  ASSERT_EQ(ban(R"("minutes": 10)").status, 200);
  server.deeds.clear();

  EXPECT_EQ(erase("rude").status, 200);
  EXPECT_EQ(get("rounds")["rounds"][0]["names"], nlohmann::json({"Fox", "Anonymous"}));
  EXPECT_EQ(get("rounds")["rounds"][0]["winners"], nlohmann::json::array({"Anonymous"}));
  EXPECT_EQ(get("bans")["bans"][0]["name"], "Anonymous");
  EXPECT_EQ(erase("Nobody").status, 404);
  EXPECT_EQ(erase(" ").status, 400);
  EXPECT_THAT(server.deeds, ElementsAre("forget RUDE"));
}

TEST_F(People, RecentRoundsAreBoundedNewestFirstAndExpireWithResults) {
  for (int round = 1000; round < 1250; ++round)
    note_round(store->notes(), {.room = std::to_string(round), .cause = "caught", .seconds = 3600});
  note_round(store->notes(), {.room = "LAST", .won = true, .ranked = true, .rank = 3});
  admin.keep_up();
  auto rounds = get("rounds")["rounds"];
  ASSERT_EQ(rounds.size(), max_recent_rounds);
  EXPECT_EQ(rounds[0]["rank"], 3);
  EXPECT_EQ(rounds[1]["room"], "1249");
  EXPECT_EQ(rounds[1]["outcome"], "lost");

  server.server_settings.results_keep_days = 0.02;
  admin.keep_up();
  EXPECT_EQ(get("rounds")["rounds"].size(), 1);
}

}  // namespace
}  // namespace tiptoe::admin
