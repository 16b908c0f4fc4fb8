#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "scenario_kit.hpp"
#include "server/rounds/recording/record_script.hpp"
#include "server/rounds/recording/recording.hpp"
#include "server/rounds/scenario/scenario_writer.hpp"
#include "server/rounds/scenario/trace.hpp"

namespace tiptoe::scenario {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A scenario in a yard with no guard, from x and z of -8 to 8. The player starts at [-5.5, 0,
/// 0.5].
Scenario in_a_yard(const std::string& fills, const std::string& members,
                   const std::string& map_members = "") {
  const auto scenario = parse_scenario(
      R"({"game": "azrael_sneak", "map": {"bounds": {"min": [-8, -1, -8], "max": [8, 6, 8]},
      "spawn": [-5.5, 0, 0.5], )" +
      map_members + R"("fills": [{"from": [-8, -1, -8], "to": [8, -1, 8], "block": "stone"})" +
      fills + "]}, " + members + "}");
  if (!scenario) throw std::runtime_error(scenario.error().message);
  return *scenario;
}

std::string wall(int half_length, int height) {
  return fmt::format(R"(, {{"from": [0, 0, -{0}], "to": [0, {1}, {0}], "block": "stone"}})",
                     half_length, height - 1);
}

const std::string across_the_yard =
    R"("ticks": 150, "players": [{"inputs": [{"walk_to": [5.2, 0.7]}]}],
    "expect": [{"at_end": {"players[0].position": [5.2, 0, 0.7]}}])";

std::string whole_trace(const Script& script) {
  std::string trace;
  for (Playback playback(script); playback.advance();)
    append_trace_line(trace, playback.state(), script.game.rules->stage());
  return trace;
}

std::string changes_of(const Scenario& scenario, std::string_view path) {
  ChangeLog log(find_probe(path, scenario.script).value());
  std::string text;
  const Verdict verdict =
      run_scenario(scenario, [&](const RoundState& state) { text += log.after(state); });
  return text + log.at_end(verdict.last);
}

TEST(Watch, SaysThatEventsAreNoValue) {
  EXPECT_THAT(find_probe("event", in_a_yard("", R"("ticks": 1)").script).error().message,
              testing::HasSubstr("--trace prints them"));
}

TEST(WalkTo, LastsUntilTheyArriveAndTheNextInputFollowsAtOnce) {
  // 4 blocks at 4.317 a second take 19 ticks, and 2 at a crouch's 1.3 take 31.
  const Verdict verdict = run_scenario(in_a_yard("", R"("ticks": 60, "players": [{"inputs": [
      {"walk_to": [-1.5, 0.5]}, {"walk_to": [-1.5, 0.5]}, {"walk_to": [-1.5, 2.5], "crouch": true}]}],
      "expect": [{"first_on_tick": 19, "that": {"players[0].position": [-1.5, 0, 0.5]}},
                 {"first_on_tick": 50, "that": {"players[0].position": [-1.5, 0, 2.5]}}])"));
  EXPECT_THAT(verdict.failures, IsEmpty());
  EXPECT_THAT(verdict.warnings, IsEmpty());
}

TEST(WalkTo, GoesRoundAWallAndOverALedge) {
  EXPECT_THAT(run_scenario(in_a_yard(wall(5, 3), across_the_yard)).failures, IsEmpty());
  EXPECT_THAT(run_scenario(in_a_yard(wall(8, 1), across_the_yard)).failures, IsEmpty());
}

TEST(WalkTo, GoesRoundAPit) {
  const std::string pit = R"(, {"from": [-1, -1, -4], "to": [1, -1, 4], "block": "air"})";
  const std::string fall = R"("put_back_below": -0.5, )";
  EXPECT_THAT(run_scenario(in_a_yard(pit, across_the_yard, fall)).failures, IsEmpty());
}

TEST(WalkTo, FindsADoorThatOpensOnTheWay) {
  const Scenario scenario = in_a_yard(
      wall(8, 3), R"("ticks": 250, "players": [
      {"inputs": [{"walk_to": [5.5, 0.5]}]}, {"inputs": [{"ticks": 50}, {"interact": true}]}],
      "expect": [{"at_end": {"players[0].position": [5.5, 0, 0.5]}}])",
      R"("doors": [{"name": "gate", "from": [0, 0, 4], "to": [0, 2, 5], "block": "bricks"}],
      "levers": [{"position": [-5.5, 0, 1.5], "opens": "gate"}], )");
  EXPECT_THAT(run_scenario(scenario).failures, IsEmpty());
}

TEST(WalkTo, WarnsWhereItNeverArrives) {
  EXPECT_THAT(run_scenario(in_a_yard(wall(8, 3), across_the_yard)).warnings,
              ElementsAre(HasSubstr("player 0 had not walked to [5.2, 0.7] by tick 150")));
}

TEST(WalkTo, EndsAfterItsTicksAndKeepsToJoiningAndLeaving) {
  const Scenario scenario = in_a_yard("", R"("ticks": 30, "players": [{},
      {"join_tick": 3, "leave_tick": 20, "inputs": [{"walk_to": [7, 0.5], "ticks": 10}]}],
      "expect": [{"at_tick": 19, "that": {"players[1].position": [-3.3415, 0, 0.5]}}])");
  EXPECT_THAT(run_scenario(scenario).failures, IsEmpty());
  EXPECT_EQ(changes_of(scenario, "players[1].present"),
            "players[1].present: false until tick 3, then true\n"
            "players[1].present: true until tick 20, then false\n");
}

TEST(LookAt, TurnsAGuardFromWhereHeStands) {
  EXPECT_EQ(changes_of(on_field(R"("ticks": 2, "guards": [
      {"position": [4, 0, 4], "look_at": [-6, 14], "state": "awake", "hold": true}])"),
                       "guards[0].yaw_deg"),
            "guards[0].yaw_deg: 45 on all 2 ticks\n");
  EXPECT_THAT(refusal_on_field(R"("ticks": 1, "guards": [{"look_at": [9, 9], "yaw_deg": 0}])"),
              HasSubstr("not both"));
}

const std::string half_caught =
    R"("ticks": 40, "players": [{"position": [-20.5, 0, 0.5], "meter": 0.5}],
    "guards": [{"yaw_deg": 90, "state": "awake", "hold": true}])";

TEST(StartingMeter, BringsTheCatchForward) {
  EXPECT_EQ(changes_of(on_field(half_caught), "players[0].catches"),
            "players[0].catches: 0 until tick 30, then 1\n");
}

const std::string three_ropes =
    R"("objectives": [[6.5, 0, 6.5], [6.5, 0, -6.5], [-5.5, 0, 1.5]], )";

TEST(ObjectivesDone, LeaveTheRestToPlay) {
  const Scenario scenario = in_a_yard("", R"("ticks": 200, "objectives_done": 2,
      "players": [{"inputs": [{"ticks": 200, "interact": true}]}], "expect": [
      {"at_tick": 1, "that": {"objectives[1].done": true, "objectives[2].done": false}},
      {"at_end": {"outcome": "won"}}])",
                                      three_ropes);
  EXPECT_THAT(run_scenario(scenario).failures, IsEmpty());
  std::istringstream trace(whole_trace(scenario.script));
  nlohmann::json first;
  trace >> first;
  EXPECT_EQ(first["objectives"][2], R"({"position": [-5.5, 0, 1.5], "done": false})"_json);
}

TEST(ObjectivesDone, MustLeaveOneAndKeepTheOrder) {
  const auto refusal = [](const std::string& done) {
    return parse_scenario(R"({"game": "azrael_sneak", "ticks": 1, "objectives_done": )" + done +
                          "}")
        .error()
        .message;
  };
  EXPECT_THAT(refusal("3"), HasSubstr("from 0 to 2"));
  EXPECT_THAT(refusal("[1]"), HasSubstr("come in order"));
}

TEST(Shortcuts, SurviveARecordingAndItsExport) {
  for (const Scenario& scenario :
       {on_field(half_caught),
        in_a_yard(wall(5, 3), R"("objectives_done": [0], )" + across_the_yard, three_ropes)}) {
    const std::string trace = whole_trace(scenario.script);
    const auto recording = replay::parse_recording(replay::recording_of(scenario.script));
    for (const Script& script : {scenario.script, replay::script_of(recording.value()).value()})
      EXPECT_TRUE(whole_trace(parse_scenario(scenario_text(script)).value().script) == trace);
  }
}

TEST(Export, CanNameItsGame) {
  const Script script = parse_scenario(R"({"game": "vault", "ticks": 5})").value().script;
  const std::string text = scenario_text(script, {.game_name = "vault"});
  EXPECT_FALSE(nlohmann::json::parse(text).contains("map"));
  EXPECT_EQ(whole_trace(parse_scenario(text).value().script), whole_trace(script));
}

}  // namespace
}  // namespace tiptoe::scenario
