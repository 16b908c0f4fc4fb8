#include "scenario_kit.hpp"

namespace tiptoe::scenario {
namespace {

using testing::HasSubstr;

std::string stare_expecting(const std::string& entry) {
  return stare + R"(, "expect": [)" + entry + "]";
}

/// Empty for an expectation that is met.
std::string failure_of(const std::string& entry) {
  const Verdict verdict = run_scenario(on_field(stare_expecting(entry)));
  return verdict.failures.empty() ? "" : verdict.failures.front();
}

TEST(Expectation, AtATickFailsWithTickPathFoundAndWanted) {
  EXPECT_EQ(failure_of(R"({"at_tick": 30, "that": {"players[0].meter": 0.5}})"), "");
  EXPECT_THAT(failure_of(R"({"at_tick": 15, "that": {"players[0].meter": 0.5}})"),
              testing::MatchesRegex("tests/scenarios/test.json:2:[0-9]+: expect.0.: tick 15: "
                                    "players.0..meter is 0.25, wanted 0.5"));
}

TEST(Expectation, AlwaysNamesTheFirstTickThatBreaksIt) {
  EXPECT_THAT(failure_of(R"({"always": {"players[0].seen": true}})"),
              HasSubstr("tick 61: players[0].seen is false, wanted true"));
  EXPECT_EQ(failure_of(R"({"always": {"players[0].seen": true}, "to_tick": 60})"), "");
}

TEST(Expectation, NeverFailsOnlyWhenAllOfItsClaimsHoldAtOnce) {
  EXPECT_THAT(failure_of(R"({"never": {"event": "caught"}})"), HasSubstr("tick 60: events is [{"));
  EXPECT_EQ(failure_of(R"({"never": {"event": "caught", "tick": 59}})"), "");
  EXPECT_EQ(failure_of(R"({"never": {"event": {"type": "caught", "player": 1}}})"), "");
  EXPECT_EQ(failure_of(R"({"never": {"event": "caught"}, "from_tick": 61})"), "");
}

TEST(Expectation, FirstOnATickIsNeitherEarlyNorLate) {
  const auto first_on = [](const std::string& tick) {
    return failure_of(R"({"that": {"event": "caught"}, "first_on_tick": )" + tick + "}");
  };
  EXPECT_EQ(first_on("60"), "");
  EXPECT_EQ(first_on("[58, 62]"), "");
  EXPECT_THAT(first_on("59"), HasSubstr("tick 59: events is [], wanted an event"));
  EXPECT_THAT(first_on("61"), HasSubstr("wanted first on tick 61"));
}

TEST(Expectation, AMissedFirstTickSaysWhenTheThingDidHappen) {
  using testing::EndsWith;
  for (const std::string tick : {"20", "[20, 59]", "70"}) {
    EXPECT_THAT(failure_of(R"({"that": {"event": "caught"}, "first_on_tick": )" + tick + "}"),
                EndsWith("; it first happened on tick 60"));
  }
  EXPECT_THAT(failure_of(R"({"that": {"players[0].meter": {"min": 0.5}}, "first_on_tick": 5})"),
              EndsWith("on tick 5; it first happened on tick 30"));
  EXPECT_THAT(failure_of(R"({"that": {"event": "won"}, "first_on_tick": 20})"),
              EndsWith("; it had not happened by tick 80, the last"));
}

TEST(Expectation, SometimeAndAtEnd) {
  EXPECT_EQ(failure_of(R"({"sometime": {"players[0].meter": {"min": 0.9}}})"), "");
  EXPECT_THAT(failure_of(R"({"sometime": {"event": "won"}})"), HasSubstr("tick 80, the last"));
  EXPECT_EQ(failure_of(R"({"at_end": {"players[0].catches": 1, "outcome": "playing"}})"), "");
  EXPECT_THAT(
      failure_of(R"({"at_end": {"players[0].position": {"about": [0, 0, 0], "within": 9}}})"),
      HasSubstr("is [0.5,0,-60.5], wanted within 9 of [0, 0, 0]"));
}

TEST(Expectation, AboutATickThatNeverCameFails) {
  EXPECT_THAT(failure_of(R"({"at_tick": 81, "that": {"outcome": "playing"}})"),
              HasSubstr("ended on tick 80, before tick 81"));
  EXPECT_THAT(failure_of(R"({"never": {"event": "won"}, "from_tick": 81})"), HasSubstr("ended"));
}

TEST(Expectation, AYawMatchesAWholeTurnAway) {
  EXPECT_EQ(failure_of(R"({"always": {"guards[0].yaw_deg": {"about": -269, "within": 2}}})"), "");
  EXPECT_NE(failure_of(R"({"always": {"guards[0].yaw_deg": {"min": 100}}})"), "");
}

TEST(Expectation, ThatCouldNotFailIsRefused) {
  const auto refusal = [](const std::string& entry) {
    return refusal_on_field(stare_expecting(entry));
  };
  EXPECT_THAT(refusal(R"({"never": {"players[0].sen": true}})"), HasSubstr(R"(mean "seen")"));
  EXPECT_THAT(refusal(R"({"never": {"players[1].seen": true}})"), HasSubstr("no such player"));
  EXPECT_THAT(refusal(R"({"never": {"guards[0].state": "awak"}})"), HasSubstr("\"awake\""));
  EXPECT_THAT(refusal(R"({"never": {"event": "cought"}})"), HasSubstr("\"caught\""));
  EXPECT_THAT(refusal(R"({"never": {"players[0].seen": 1}})"), HasSubstr("found 1"));
  EXPECT_THAT(refusal(R"({"never": {"tick": {"min": 5, "max": 4}}})"), HasSubstr("above"));
  EXPECT_THAT(refusal(R"({"always": {}})"), HasSubstr("says nothing"));
  EXPECT_THAT(refusal(R"({"that": {"tick": 1}})"), HasSubstr("say when"));
  EXPECT_THAT(refusal(R"({"at_tick": 1})"), HasSubstr("that"));
}

}  // namespace
}  // namespace tiptoe::scenario
