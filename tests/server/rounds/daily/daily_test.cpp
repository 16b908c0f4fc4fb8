#include <set>

#include "config/game/load_game.hpp"
#include "config/map/load_map.hpp"
#include "server/rounds/daily/draw.hpp"
#include "server/rounds/daily/scenery.hpp"
#include "server/rounds/recording/record_script.hpp"
#include "server/rounds/recording/verify.hpp"
#include "server/rounds/solver/solve.hpp"
#include "tests/kit/replay_kit.hpp"
#include "tests/kit/temp_folder.hpp"

namespace tiptoe::daily {
namespace {

using replay::sure;
using solver::Strategy;
using testing::HasSubstr;

const Day leap_day = std::chrono::year(2024) / 2 / 29;

const Draw& leap_draw() {
  static const Draw draw = sure(draw_day(leap_day));
  return draw;
}

config::Game leap_game() { return with_draw(sure(config::load_game("daily")), leap_draw()); }

TEST(Day, IsReadAsItIsWritten) {
  EXPECT_EQ(parse_day("2024-02-29"), leap_day);
  EXPECT_EQ(text_of(day_at(leap_day + std::chrono::seconds(86'399))), "2024-02-29");
  for (const char* wrong : {"", "today", "2026-02-29", "2026-13-01", "2026-1-2", "2026-12-25x"})
    EXPECT_THAT(parse_day(wrong).error().message, HasSubstr("a date such as")) << wrong;
}

TEST(Layout, EachIsAnotherMapThatCanBePlayed) {
  config::Game game = sure(config::load_game("daily"));
  std::set<std::string> hashes;
  Random random(1);
  for (int day = 0; day < 6; ++day) {
    const std::string file = map_file_of(draw_layout(random), leap_day + std::chrono::days(day));
    game.map = sure(config::parse_map(file, "map"));
    game = config::with_rules(std::move(game));
    EXPECT_TRUE(game.rules->problems().empty());
    EXPECT_TRUE(game.rules->unused_parts().empty());
    EXPECT_TRUE(hashes.insert(game.map_hash).second);
  }
}

// Both compilers run this. A change to it gives the day of an upgrade a second board.
TEST(Layout, IsTheSameEverywhere) {
  config::Game game = sure(config::load_game("daily"));
  Random random(1);
  game.map = sure(config::parse_map(map_file_of(draw_layout(random), leap_day), "map"));
  EXPECT_EQ(config::with_rules(game).map_hash,
            "7fa3134ab91789c8a378c2c22cd5a3960830a9db10532085359498a87ac91db3");
}

TEST(Draw, OnItsSeedSkillPaysAndBlindnessLoses) {
  const config::Game game = leap_game();
  solver::Report report;
  solver::Solver(game).play(game.seed.value(), report);
  const double skilled = report[Strategy::skilled].uncaught_seconds.at(0);
  EXPECT_LE(skilled, 0.85 * report[Strategy::careful].score_seconds.at(0));
  for (const Strategy lazy : solver::lazy_strategies) EXPECT_EQ(report[lazy].wins(), 0);
  EXPECT_GT(game.rules->stage().par_seconds, skilled);
  EXPECT_LT(game.rules->stage().par_seconds, 1.15 * skilled + 5);
}

TEST(Draw, TheRulesHashCoversTheSeed) {
  Draw other = leap_draw();
  ++other.seed;
  EXPECT_NE(with_draw(sure(config::load_game("daily")), other).rules_hash, leap_game().rules_hash);
}

TEST(Draw, AGameKeepsItsOwnSettingsAndPar) {
  const test::TempFolder folder;
  const auto file = folder.write(
      "mine.json",
      R"({"type": "azrael_sneak", "daily": true, "round": {"lives": 1, "par_seconds": 7}})");
  const config::Game game = with_draw(sure(config::load_game(file.string())), leap_draw());
  EXPECT_EQ(game.map_hash, leap_draw().map_hash);
  EXPECT_EQ(game.rules->stage().lives, 1);
  EXPECT_EQ(game.rules->stage().par_seconds, 7);
}

TEST(Draw, EndsWhenItIsStopped) {
  const std::stop_source source;
  std::stop_source(source).request_stop();
  EXPECT_FALSE(draw_day(leap_day, source.get_token()));
}

TEST(DailyScenario, PlaysItsDayAndItsRecordingVerifies) {
  scenario::Script script =
      sure(scenario::parse_scenario(
               R"({"game": "daily", "day": "2024-02-29", "ticks": 1, "players": []})"))
          .script;
  EXPECT_EQ(script.game.rules_hash, leap_game().rules_hash);
  EXPECT_EQ(script.setup.seed, leap_draw().seed);

  script.ticks = 0;
  const auto recording =
      sure(replay::parse_recording(replay::recording_of(replay::wandered(script, 2, 300))));
  EXPECT_EQ(recording.header.rules_hash, script.game.rules_hash);
  EXPECT_FALSE(sure(replay::verify(recording)));
}

TEST(DailyScenario, MistakesNameTheirCause) {
  const auto error = [](const std::string& members) {
    return scenario::parse_scenario("{" + members + R"(, "ticks": 1})").error().message;
  };
  EXPECT_THAT(error(R"("game": "daily", "day": "soon")"), HasSubstr(R"(day: found "soon")"));
  EXPECT_THAT(error(R"("game": "vault", "day": "2024-02-29")"), HasSubstr("only for a daily game"));
  EXPECT_THAT(error(R"("game": {"type": "vault", "daily": true})"),
              HasSubstr("only a game of type azrael_sneak"));
  EXPECT_THAT(error(R"("game": {"type": "azrael_sneak", "daily": true, "map": "lawn"})"),
              HasSubstr("draws its own map"));
}

}  // namespace
}  // namespace tiptoe::daily
