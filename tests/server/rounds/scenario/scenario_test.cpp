#include <nlohmann/json.hpp>

#include "scenario_kit.hpp"
#include "server/rounds/scenario/json_text.hpp"
#include "server/rounds/scenario/trace.hpp"

namespace tiptoe::scenario {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<json> trace_of(const std::string& members) {
  std::vector<json> lines;
  run_scenario(on_field(members), [&](const RoundState& state) {
    std::string line;
    append_trace_line(line, state);
    lines.push_back(json::parse(line));
  });
  return lines;
}

std::string rounded(double number) {
  std::string text;
  append_rounded(text, number);
  return text;
}

TEST(ScenarioFiles, EachMeetsItsExpectations) {
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator("tests/scenarios")) {
    if (entry.is_directory()) continue;
    const Result<Scenario> scenario = load_scenario(entry.path());
    ASSERT_TRUE(scenario) << scenario.error().message;
    EXPECT_FALSE(scenario->expectations.empty()) << entry.path();
    EXPECT_THAT(run_scenario(*scenario).failures, IsEmpty());
    ++files;
  }
  EXPECT_GE(files, 9);
}

TEST(Scenario, WithNoPlayersHasOneAtTheSpawn) {
  const std::vector<json> trace = trace_of(R"("ticks": 3)");
  ASSERT_EQ(trace.size(), 3U);
  EXPECT_EQ(trace[0]["tick"], 1);
  ASSERT_EQ(trace[2]["players"].size(), 1U);
  EXPECT_EQ(trace[2]["players"][0]["position"], json({0.5, 0, -60.5}));
}

TEST(Scenario, NeedsNoGuardOrObjective) {
  const auto scenario = parse_scenario(R"({"game": "azrael_sneak", "ticks": 5, "map": {
      "bounds": {"min": [0, -1, 0], "max": [7, 7, 7]}, "spawn": [1, 0, 1]}})");
  ASSERT_TRUE(scenario) << scenario.error().message;
  EXPECT_EQ(run_scenario(*scenario).last.tick, 5);
}

TEST(Scenario, InputsBeginOnJoiningAndAPlayerKeepsTheirIndex) {
  const std::vector<json> trace = trace_of(R"("ticks": 8, "players": [
      {"position": [10, 0, -40], "join_tick": 3, "leave_tick": 7,
       "inputs": [{"ticks": 0, "move": [0, 1]}, {"ticks": 2, "move": [1, 0]}]}, {}])");
  for (int tick = 1; tick <= 8; ++tick) {
    EXPECT_EQ(trace[tick - 1]["players"][0]["present"], tick >= 3 && tick < 7) << tick;
    EXPECT_EQ(trace[tick - 1]["players"][1]["present"], true);
  }
  EXPECT_EQ(trace[2]["players"][0]["position"][0], 10.21585);
  EXPECT_EQ(trace[5]["players"][0]["position"], json({10.4317, 0, -40}));
}

TEST(Scenario, StepsCatchUpAndRejoiningStartsAfresh) {
  const std::vector<json> trace = trace_of(R"("ticks": 5, "players": [{}, {
      "position": [10, 0, -40],
      "inputs": [{"steps": []}, {"steps": [{"move": [1, 0]}, {"move": [1, 0]}]},
                 {"rejoin": true}, {"absent": true}]}])");
  EXPECT_EQ(trace[0]["players"][1]["position"][0], 10);
  EXPECT_EQ(trace[1]["players"][1]["position"][0], 10.4317);
  EXPECT_EQ(trace[2]["players"][1]["position"][0], 10);
  EXPECT_EQ(trace[3]["players"][1]["present"], false);
  EXPECT_EQ(trace[4]["players"][1]["present"], true);
}

TEST(Scenario, AddsGuardsBeyondTheMaps) {
  const std::vector<json> trace = trace_of(R"("ticks": 1, "guards": [{},
      {"position": [20, 0, -60.5], "yaw_deg": 450, "state": "awake", "hold": true}])");
  ASSERT_EQ(trace[0]["guards"].size(), 2U);
  EXPECT_EQ(trace[0]["guards"][1]["yaw_deg"], 90);
  EXPECT_EQ(trace[0]["players"][0]["seen"], true);
}

TEST(Scenario, AnUnloadedChunkHidesAPlayer) {
  EXPECT_EQ(trace_of(stare + R"(, "unloaded_chunks": [[-1, 0]])")[0]["players"][0]["seen"], false);
  EXPECT_EQ(trace_of(stare)[0]["players"][0]["seen"], true);
}

TEST(Scenario, NamesThePlaceAndCauseOfEachMistake) {
  EXPECT_THAT(refusal_on_field(R"("seed": 1)"),
              AllOf(HasSubstr("test.json:1:"), HasSubstr("ticks")));
  EXPECT_THAT(
      refusal_on_field(R"("ticks": 1, "tick_rate": 0, "players": [{"inputs": [{"mvoe": 1}]}])"),
      AllOf(HasSubstr("tick_rate: found 0"), HasSubstr(R"(did you mean "move")")));
  EXPECT_THAT(refusal_on_field(R"("ticks": 1, "guards": [{"state": "patrol"}])"),
              HasSubstr("guards[0].state"));
  EXPECT_THAT(refusal_on_field(R"("ticks": 1, "guards": [{}, {}])"), HasSubstr("\"position\""));
  EXPECT_THAT(refusal_on_field(R"("ticks": 9, "players": [{"join_tick": 5, "leave_tick": 5}])"),
              HasSubstr("players[0].leave_tick"));
  EXPECT_THAT(refusal_on_field(R"("ticks": 1, "unloaded_chunks": [[0.5, 1]])"),
              HasSubstr("whole numbers"));
  EXPECT_THAT(refusal_on_field(R"("ticks": 1, "version": 2)"), HasSubstr("up to version 1"));
}

TEST(Scenario, TakesUpTo64Players) {
  std::string players = R"("ticks": 1, "players": [{})";
  for (int count = 1; count < 64; ++count) players += ", {}";
  EXPECT_EQ(trace_of(players + "]")[0]["players"].size(), 64U);
  EXPECT_THAT(refusal_on_field(players + ", {}]"), HasSubstr("64"));
}

TEST(Trace, HasThePromisedKeys) {
  const json tick = trace_of(stare)[59];
  EXPECT_EQ(tick["guards"][0]["state"], "awake");
  EXPECT_EQ(tick["guards"][0]["noise_count"], 0);
  EXPECT_EQ(tick["players"][0]["weight"], 1);
  EXPECT_EQ(tick["players"][0]["camera"]["facing"].size(), 3U);
  EXPECT_EQ(tick["events"], json::parse(R"([{"type": "caught", "player": 0, "guard": 0,
                                             "cause": "sight", "position": [-20.5, 0, 0.5]}])"));
}

TEST(Trace, NumbersKeepSixDecimalsAndZeroHasNoSign) {
  EXPECT_EQ(rounded(1.0 / 60), "0.016667");
  EXPECT_EQ(rounded(-20.5), "-20.5");
  EXPECT_EQ(rounded(0.9999999), "1");
  EXPECT_EQ(rounded(-0.0), "0");
  EXPECT_EQ(rounded(-1e-9), "0");
  EXPECT_EQ(rounded(-0.000001), "-0.000001");
}

TEST(Trace, AYawStaysInRangeAfterRounding) {
  EXPECT_EQ(rounded(reportable_yaw(-179.9999999)), "180");
  EXPECT_EQ(rounded(reportable_yaw(-179.999999)), "-179.999999");
  EXPECT_EQ(rounded(reportable_yaw(-180)), "180");
}

}  // namespace
}  // namespace tiptoe::scenario
