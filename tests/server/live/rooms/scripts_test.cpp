#include "tests/kit/script_kit.hpp"
#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

TEST(ScriptedRooms, ARunawayEndsItsOwnRoundAndNoOtherMissesATick) {
  SimulatedServer server(
      {game_from("yard", yard_file()),
       game_from(
           "loop",
           scripted_game("return { tick = function(round) while round.tick == 5 do end end }"))});
  const Peer& bystander = server.join({.room = server.create_room("yard")});
  const Peer& victim = server.join({.room = server.create_room("loop"), .dialect = newest_dialect});
  const std::uint32_t before = bystander.view().tick.tick;
  server.tick(20);
  EXPECT_EQ(bystander.view().tick.tick, before + 20);
  EXPECT_EQ(victim.view().results.value().cause, "script_budget");
  const auto errors = server.lobby.script_errors().newest_first();
  ASSERT_EQ(errors.size(), 1);
  EXPECT_THAT(errors[0].message, testing::StartsWith("a.lua:1: "));
}

TEST(ScriptedRooms, AScoreRanksTheWinningTeamAlone) {
  SimulatedServer server({game_from("teams", scripted_game(R"(return { ranking = "score",
    join = function(round, player) round:set_team(player, player % 2 + 1) round:set_score(player, 10 + player) end,
    tick = function(round) if round.tick == 10 then round:win_team(1) end end })"))});
  const std::string code = server.create_room("teams");
  for (const char* name : {"Ann", "Bo", "Cy"})
    server.join({.room = code, .name = name, .dialect = newest_dialect});
  server.tick(20);
  const storage::RoundResult& result = server.results.at(0).first;
  EXPECT_THAT(result.names, testing::ElementsAre("Ann", "Cy"));
  EXPECT_EQ(result.time_ms, -22);
  EXPECT_EQ(result.played_ms, 500);
}

}  // namespace
}  // namespace tiptoe::test
