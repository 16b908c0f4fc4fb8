#include "minigames/script/api.hpp"
#include "config/check.hpp"
#include "config/files/files.hpp"
#include "config/game/load_game.hpp"
#include "config/init.hpp"
#include "server/rounds/recording/record_script.hpp"
#include "server/rounds/recording/verify.hpp"
#include "server/rounds/scenario/scenario_writer.hpp"
#include "tests/kit/script_kit.hpp"
#include "tests/kit/temp_folder.hpp"
#include "tests/kit/vox_writer.hpp"

namespace tiptoe::test {
namespace {

using replay::sure;

ScriptRun run_game(const std::string& game, int ticks, const std::string& players = "[{}]") {
  return run_of(sure(scripted_scenario(game, ticks, players)));
}

std::string refusal_of(const std::string& game) {
  const auto played = scripted_scenario(game, 1);
  return played ? "it was accepted" : played.error().message;
}

replay::Recording recording_of(const scenario::Script& script) {
  const TempFolder folder;
  const auto file = folder.path() / "a.replay";
  EXPECT_TRUE(replay::record_script(script, file));
  return sure(replay::load_recording(file));
}

TEST(ScriptApi, ItsReferenceIsUpToDate) {
  EXPECT_TRUE(config::read_file("docs/lua-api.md", 1 << 20) == script::api_reference())
      << "Run: build/tiptoe script api > docs/lua-api.md";
}

TEST(ScriptApi, TreadIsCalledOnceForEachBlockThatBeginsToCarryAPlayer) {
  const std::string game = scripted_game(R"(return {
    start = function(round) round:set_block(2, -1, 0, "air") end,
    tread = function(round, player, x, y, z) print(round.tick, player, x, y, z) end })");
  EXPECT_EQ(run_game(game, 7, R"([{"inputs": [{"ticks": 7, "move": [1, 0]}]}])").printed,
            "1\t0\t0\t-1\t0;1\t0\t1\t-1\t0;");
  EXPECT_THAT(
      run_game(game, 30, R"([{"inputs": [{"ticks": 2}, {"ticks": 1, "jump": true}]}])").printed,
      testing::MatchesRegex("1\t0\t0\t-1\t0;1[0-9]\t0\t0\t-1\t0;"));
}

TEST(ScriptApi, ABlockThatWaitsIsATimerAmongTheOthers) {
  const ScriptRun run = run_game(scripted_game(R"(return { start = function(round)
      local function look() print(round.tick, round:block(5, 0, 5), round:block(6, 0, 5)) end
      round:after(0.1, look)
      round:set_block(5, 0, 5, "gold", 0.1)
      round:cancel(round:set_block(6, 0, 5, "gold", 0.1))
      round:after(0.1, look)
    end })"),
                                 5);
  EXPECT_EQ(run.printed, "2\tair\tair;2\tgold\tair;");
}

TEST(ScriptApi, ATimerMayCancelItselfAndALaterOne) {
  const ScriptRun run = run_game(scripted_game(R"(local first, second
    return { start = function(round)
      first = round:every(0, function()
        print("first")
        if round.tick == 2 then round:cancel(first) round:cancel(second) round:cancel(second) end
      end)
      second = round:every(0, function() print("second") end)
    end })"),
                                 5);
  EXPECT_EQ(run.printed, "first;second;first;");
}

TEST(ScriptApi, TextThatIsNotUtf8IsMended) {
  EXPECT_EQ(run_tick(R"(print("é\xff!\xe2\x82"))").printed, "é?!?;");
}

TEST(ScriptApi, TheTutorialQuotesTheShippedTag) {
  EXPECT_THAT(
      sure(config::read_file("docs/scripting.md", 1 << 20)),
      testing::HasSubstr(sure(config::read_file("config/defaults/games/tag.lua", 1 << 20))));
}

TEST(ScriptApi, ChangesBlocksAndEmitsEvents) {
  const ScriptRun run = run_tick(R"(if round.tick == 5 then round:set_block(0, -1, 0, "air") end
    round:emit("answer", 42) round:emit("say", 'a"b') round:emit("less", -1) round:emit("no", false))",
                                 20);
  EXPECT_THAT(
      run.trace,
      testing::HasSubstr(
          R"("events":[{"type":"script","name":"answer","value":42},{"type":"script","name":"say","value":"a\"b"},)"
          R"({"type":"script","name":"less","value":-1},{"type":"script","name":"no","value":false}])"));
  EXPECT_EQ(run.last.players[0].body.position.y, -4);
}

TEST(ScriptApi, CallsHooksAndTimersInOrder) {
  const std::string lua =
      R"(local function say(word) return function(round, ...) print(round.tick, word, ...) end end
    return { join = say("join"), leave = say("leave"), enter = say("enter"), exit = say("exit"), time_up = say("time"),
      start = function(round)
        round:after(0.1, say("once"))
        local again = round:every(0.2, say("again"))
        round:after(0.45, function() round:cancel(again) end)
      end })";
  EXPECT_EQ(
      run_game(
          scripted_game(lua, R"(, "round": {"limit_seconds": 1})",
                        R"(, "regions": {"pad": {"from": [1, 0, 0], "to": [1, 0, 0]}})"),
          30, R"([{"inputs": [{"ticks": 10, "move": [1, 0]}]}, {"join_tick": 5, "leave_tick": 6}])")
          .printed,
      "1\tjoin\t0;2\tonce;3\tenter\t0\tpad;4\tagain;5\tjoin\t1;6\tleave\t1;7\texit\t0\tpad;"
      "8\tagain;20\ttime;");
}

TEST(ScriptApi, ListsAPlayerOnlyOnceItHasBeenToldOfThem) {
  EXPECT_EQ(run_game(scripted_game("return { join = function(round) print(#round:players()) end }"),
                     1, "[{}, {}]")
                .printed,
            "1;2;");
}

TEST(ScriptApi, SetsSpeedsTeamsAndTheEnd) {
  const RoundState last =
      run_game(
          scripted_game(R"(return {
      join = function(round, player) round:set_team(player, player % 2 + 1) round:set_speed(player, player + 1) end,
      tick = function(round) if round.tick == 11 then round:set_out(2, true) round:win_team(1) end end })"),
          20,
          R"([{"inputs": [{}, {"ticks": 20, "move": [1, 0]}]}, {"inputs": [{}, {"ticks": 20, "move": [1, 0]}]}, {}])")
          .last;
  EXPECT_NEAR(last.players[1].body.position.x - 0.5, 2 * (last.players[0].body.position.x - 0.5),
              1e-9);
  EXPECT_EQ(last.outcome, Outcome::won);
  EXPECT_TRUE(last.standings[0].won && !last.standings[1].won && last.standings[2].won);
}

TEST(ScriptApi, WorksDoorsAndFindsPathsThroughThem) {
  const std::string lua = R"(return { uses_paths = true, tick = function(round)
      round:set_active("gate", round.tick == 2)
      print(round:is_active("gate"), round:path(0.5, 0, 0.5, 0.5, 0, 9.5) ~= nil, round:can_see(0.5, 1, 0.5, 0.5, 1, 9.5))
    end })";
  EXPECT_EQ(run_game(scripted_game(
                         lua, "",
                         R"(, "doors": [{"name": "gate", "from": [-16, 0, 4], "to": [15, 2, 4]}])"),
                     4)
                .printed,
            "false\tfalse\tfalse;true\ttrue\ttrue;true\ttrue\ttrue;false\tfalse\tfalse;");
}

TEST(ScriptApi, ATwistKeepsItsBaseGame) {
  const auto played =
      sure(scenario::parse_scenario(R"({"game": "docs/examples/heavy_ropes.json", "ticks": 60,
    "map": {"bounds": {"min": [-32, -1, -32], "max": [31, 12, 31]}, "spawn": [0.5, 0, -20.5],
            "fills": [{"from": [-32, -1, -32], "to": [31, -1, 31], "block": "stone"}],
            "objectives": [[0.5, 0, -21.5], [9, 0, 20]], "guards": [{"position": [0.5, 0, 0.5]}]},
    "players": [{"inputs": [{"ticks": 60, "interact": true}]}]})",
                                    "./a.json"));
  const RoundState last = run_of(played).last;
  EXPECT_EQ(last.guards[0].state, "asleep");
  EXPECT_EQ(last.objectives_done, 1);
  EXPECT_LT(last.standings[0].speed, 1);
}

TEST(ScriptSettings, AreCheckedAsBuiltInOnesAre) {
  const std::string lua =
      R"(return { settings = { laps = { default = 3, min = 1, max = 9, whole = true }, mode = { default = "a", choices = {"a", "b"} } },
    start = function(round) print(round.settings.laps, round.settings.mode) end })";
  EXPECT_EQ(run_game(scripted_game(lua, R"(, "rules": {"laps": 5})"), 1).printed, "5\ta;");
  EXPECT_THAT(refusal_of(scripted_game(lua, R"(, "rules": {"laps": 10})")),
              testing::HasSubstr("rules.laps: found 10"));
  EXPECT_THAT(refusal_of(scripted_game(lua, R"(, "rules": {"lasp": 1})")),
              testing::HasSubstr(R"(did you mean "laps"?)"));
  EXPECT_THAT(refusal_of(scripted_game("return { settings = { a = { default = 0, min = 1 } } }")),
              testing::HasSubstr("its own default"));
  EXPECT_THAT(refusal_of(scripted_game("local a = 1\nreturn {")), testing::StartsWith("a.lua:3: "));
  EXPECT_THAT(refusal_of(scripted_game("while true do end")),
              testing::StartsWith("a.lua:1: the script is over its budget"));
}

TEST(ScriptCheck, FindsMisspeltCallsAndPassesTheTemplate) {
  const TempFolder folder;
  ASSERT_TRUE(config::start_scripted_game(folder.path(), "chase"));
  EXPECT_FALSE(config::start_scripted_game(folder.path(), "chase"));
  const std::string game = (folder.path() / "games/chase.json").string();
  EXPECT_THAT(sure(config::check(game, {})).warnings, testing::IsEmpty());

  folder.write("games/chase.lua", R"(-- round:in_a_comment() "
    local Own = {} function Own:fine() return [[round:in_a_text()]] end
    return { tick = function(r) if false then Own:fine() r:set_blok(0, 0, 0, "air")
      math.flor(1) pritn(os.time()) end end })");
  EXPECT_EQ(config::check(game, {}).error().message,
            "chase.lua:3: a script has no function \"set_blok\"; did you mean \"set_block\"?\n"
            "chase.lua:4: a script has no function \"flor\"; did you mean \"floor\"?\n"
            "chase.lua:4: a script has no function \"pritn\"; did you mean \"print\"?\n"
            "chase.lua:4: a script has no function \"time\"");
}

TEST(ScriptRecording, HoldsTheScriptItsModelsAndItsUnplacedBlocks) {
  const TempFolder folder;
  folder.write("boat.vox", vox::file(vox::model({2, 1, 1}, {{0, 0, 0, 1}, {1, 0, 0, 1}})));
  const auto file = folder.write(
      "a.json", scripted_game(
                    R"(return { start = function(round) round:spawn("boat", 0, 0, 0) end,
           tick = function(round) round:set_block(math.random(-9, 9), 0, math.random(-9, 9), "fog") end })",
                    R"(, "models": {"boat": "boat.vox"})",
                    R"(, "palette": {"fog": {"stops_movement": false}})"));
  const scenario::Script script =
      replay::wandered({.game = sure(config::load_game(file.string()))}, 3, 100);
  const replay::Recording recording = recording_of(script);
  EXPECT_EQ(recording.ticks, 100);
  EXPECT_FALSE(sure(replay::verify(recording)));

  const scenario::Scenario exported =
      sure(scenario::parse_scenario(scenario_text(sure(script_of(recording)))));
  EXPECT_EQ(exported.script.game.rules_hash, script.game.rules_hash);
  EXPECT_EQ(exported.script.game.script->source.models.at("boat").size(), 1);
  EXPECT_THAT(run_scenario(exported).failures, testing::IsEmpty());
}

TEST(ScriptRecording, RepeatsAFault) {
  for (const std::string mistake : {"error('no')", "while true do end"}) {
    const auto played = sure(
        scripted_scenario(scripted_game("return { tick = function(round) if round.tick == 7 then " +
                                        mistake + " end end }"),
                          20));
    const replay::Recording recording = recording_of(played.script);
    EXPECT_FALSE(sure(replay::verify(recording)));
    EXPECT_EQ(run_of({sure(script_of(recording))}).last.fault, run_of(played).last.fault);
    EXPECT_EQ(recording.ticks, 7);
  }
}

TEST(ScriptRecording, StatesThatABudgetEndedItsRound) {
  auto played = sure(scripted_scenario(scripted_game("return {}"), 20));
  played.script.setup.overspent_on_tick = 7;
  const replay::Recording recording = recording_of(played.script);
  EXPECT_EQ(recording.ticks, 7);
  EXPECT_FALSE(sure(replay::verify(recording)));
}

TEST(StatuesInLua, PlaysAsTheBuiltInOneDoes) {
  const config::Game built_in = sure(config::load_game("statues"));
  const config::Game in_lua = sure(config::load_game("tests/server/rounds/script/statues.json"));
  int catches = 0;
  for (std::uint64_t seed = 1; seed <= 100; ++seed) {
    const auto first = built_in.rules->start({.seed = seed, .seats = 3});
    const auto second = in_lua.rules->start({.seed = seed, .seats = 3});
    Wanderers wanderers(seed, 3, 3);
    for (int tick = 0; tick < 400; ++tick) {
      const std::vector<SeatInput>& inputs = wanderers.next();
      first->tick(inputs);
      second->tick(inputs);
      for (int seat = 0; seat < 3; ++seat) {
        const PlayerState& one = first->state().players[seat];
        const PlayerState& other = second->state().players[seat];
        if (one.body.position == other.body.position && one.meter == other.meter &&
            one.catches == other.catches)
          continue;
        FAIL() << "seed " << seed << ", tick " << tick << " " << second->state().fault;
      }
    }
    catches += first->state().players[0].catches;
  }
  EXPECT_GT(catches, 100);
}

TEST(ShippedScripts, PlayWholeRoundsThatVerify) {
  for (const char* name : {"tag", "crumble", "parkour", "hide_and_seek"}) {
    const scenario::Script script =
        replay::wandered({.game = sure(config::load_game(name))}, 8, 2000);
    const RoundState last = run_of({script}).last;
    EXPECT_EQ(last.fault, "") << name;
    EXPECT_EQ(last.outcome == Outcome::won, name != std::string("parkour")) << name;
    EXPECT_FALSE(sure(replay::verify(recording_of(script)))) << name;
  }
}

}  // namespace
}  // namespace tiptoe::test
