#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "server/live/serve/calendar.hpp"
#include "tests/kit/live_server.hpp"

namespace tiptoe::test {
namespace {

using namespace std::chrono_literals;

const daily::Time leap_midnight = daily::Day(std::chrono::year(2024) / 3 / 1);

nlohmann::json listed_daily(const LiveServer& live) {
  const auto catalog = nlohmann::json::parse(live.get("/api/games").body);
  for (const auto& game : catalog.at("games")) {
    if (game.at("name") == "daily") return game;
  }
  return {};
}

std::string daily_board(const LiveServer& live) {
  return nlohmann::json::parse(live.get("/api/leaderboards/daily").body).at("rules_hash");
}

bool plays_daily(const protocol::Mirror& view) {
  return view.room.phase == protocol::Phase::playing && view.game->name == "daily";
}

TEST(Daily, IsThereAtOnceAndTurnsOverAtMidnight) {
  std::atomic<daily::Time> now = leap_midnight - 1h;
  const LiveServer live(R"({"rooms": {"countdown_seconds": 0.1}})", {}, [&] { return now.load(); });
  const auto ann = live.join(fmt::format("game=daily&version={}&knows={}", protocol::version,
                                         fmt::join(protocol::server_extension_names, ",")));
  ASSERT_TRUE(ann->view().game);
  const std::string first_map = ann->view().game->map.hash;
  const std::string first_board = daily_board(live);
  EXPECT_GT(ann->view().game->stage.objectives.size(), 1) << "it is not the bare field";
  EXPECT_EQ(listed_daily(live).at("day"), "2024-02-29");
  ASSERT_TRUE(receive_until(*ann, plays_daily));

  now = leap_midnight;
  EXPECT_EQ(live.get("/healthz").status, 200);
  const std::uint32_t tick = ann->view().tick.tick;
  ASSERT_TRUE(receive_until(*ann, [&](const auto& view) { return view.tick.tick > tick + 10; }));
  EXPECT_EQ(ann->view().game->map.hash, first_map) << "a running round keeps its day";

  // Only her room asks for the new day.
  ann->send(protocol::Restart{});
  ASSERT_TRUE(receive_until(*ann, [&](const auto& view) {
    return plays_daily(view) && view.game->map.hash != first_map;
  }));
  EXPECT_GT(ann->view().game->stage.objectives.size(), 1);
  EXPECT_NE(daily_board(live), first_board);
  EXPECT_EQ(listed_daily(live).at("day"), "2024-03-01");

  live.folder.write("config/games/daily.json", R"({"enabled": false})");
  EXPECT_TRUE(eventually([&] { return listed_daily(live).is_null(); }));
}

/// A calendar whose network thread is the test's.
struct CalendarOnADesk {
  CalendarOnADesk() {
    const std::array games{
        std::make_shared<const config::Game>(config::load_game("daily").value())};
    loaded = std::make_shared<rooms::ActiveConfig>(config::ServerSettings{}, games);
    calendar.set_config(loaded);
  }

  void ask(const std::string& path) {
    calendar.admit({"GET", path}, {}, [this](const net::Request& request, const net::Reply&) {
      answered.push_back(request.path);
    });
  }
  void finish_draw() {
    ASSERT_TRUE(eventually([&] { return has_posted.exchange(false); }));
    std::exchange(posted, {})();
  }
  const config::Game& game() const { return *in_force->games.front()->game; }

  daily::Time now = leap_midnight - 1h;
  serve::Calendar::Config loaded;
  serve::Calendar::Config in_force;
  std::vector<std::string> answered;
  std::function<void()> posted;
  std::atomic<bool> has_posted = false;
  serve::Calendar calendar{{.clock = [this] { return now; },
                            .post =
                                [this](auto task) {
                                  posted = std::move(task);
                                  has_posted = true;
                                },
                            .put_in_force = [this](auto config) { in_force = std::move(config); }}};
};

TEST(Daily, OnlyItsOwnRequestsWaitAndTomorrowIsDrawnAhead) {
  CalendarOnADesk desk;
  desk.ask("/api/games");
  desk.ask("/api/leaderboards/vault");
  EXPECT_THAT(desk.answered, testing::ElementsAre("/api/leaderboards/vault"));
  desk.finish_draw();
  EXPECT_EQ(desk.answered.size(), 2);
  const std::string first_rules = desk.game().rules_hash;

  desk.calendar.set_config(desk.loaded);
  EXPECT_EQ(desk.game().rules_hash, first_rules) << "a reload draws nothing";

  desk.now = leap_midnight - 1s;
  desk.calendar.look_at_clock();
  desk.finish_draw();
  EXPECT_EQ(desk.game().rules_hash, first_rules);
  desk.now = leap_midnight;
  desk.ask("/api/leaderboards/daily");
  EXPECT_EQ(desk.answered.size(), 3);
  EXPECT_EQ(desk.game().day, "2024-03-01");
  EXPECT_FALSE(desk.game().awaits_draw());
}

}  // namespace
}  // namespace tiptoe::test
