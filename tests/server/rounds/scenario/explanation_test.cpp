#include "server/rounds/scenario/explanation.hpp"

#include "scenario_kit.hpp"

namespace tiptoe::scenario {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Of tick 1, with the cat awake and looking along +z unless `more` says otherwise.
std::string explained_player(const std::string& player, const std::string& more = "") {
  const Scenario scenario =
      on_field(R"("ticks": 1, "guards": [{"state": "awake", "hold": true}], "players": [)" +
               player + "]" + more);
  return explanation_text(explain(scenario.script, 1, 0).value(), {});
}

TEST(Explanation, GivesEachRuleItsNumbers) {
  EXPECT_THAT(explained_player(R"({"position": [0.5, 0, -4.5]})"),
              AllOf(HasSubstr("close_range"), HasSubstr("5 blocks away and 180 degrees")));
  EXPECT_THAT(explained_player(R"({"position": [20.5, 0, 20.5]})"),
              AllOf(HasSubstr("45 degrees off"), HasSubstr("only 37.5 degrees")));
  EXPECT_THAT(explained_player(R"({"position": [0.5, 0, 20.5]})",
                               R"(, "settings": {"sight": {"range": 15}})"),
              AllOf(HasSubstr("20 blocks away"), HasSubstr("only 15 blocks far")));
}

TEST(Explanation, SaysWhenItIsTheDarkThatHides) {
  EXPECT_THAT(explained_player(R"({"position": [0.5, 0, 20.5]})",
                               R"(, "settings": {"night": {"dark_range": 12}})"),
              HasSubstr("in the dark, where he sees only 12 blocks far"));
}

TEST(Explanation, FollowsADoor) {
  const Script script = load_scenario("tests/scenarios/azrael_lever_and_door.json").value().script;
  EXPECT_THAT(explanation_text(explain(script, 1, 1).value(), {}),
              HasSubstr(R"("bricks" at (4, )"));
  EXPECT_THAT(explanation_text(explain(script, 12, 1).value(), {}), HasSubstr("in_view"));
}

TEST(Explanation, NamesTheBlockInTheWay) {
  EXPECT_THAT(explained_player(R"({"position": [0.5, 0, 30.5], "inputs": [{"crouch": true}]})"),
              AllOf(HasSubstr("crouching"), HasSubstr(R"("stone" at (0, 0, 29) is in the way)")));
  EXPECT_THAT(
      explained_player(R"({"position": [0.5, 0, 40.5]})", R"(, "unloaded_chunks": [[0, 1]])"),
      HasSubstr("an unloaded chunk at (0, 2, 16)"));
}

TEST(Explanation, AgreesWithTheRoundThatOneCrouchedStepOfTwoHidesNobody) {
  EXPECT_THAT(explained_player(
                  R"({"position": [0.5, 0, 30.5], "inputs": [{"steps": [{}, {"crouch": true}]}]})"),
              HasSubstr("in_view"));
}

TEST(Explanation, WithNoTickIsOfTheFirstCatchBeforeItsTeleport) {
  const Explanation explanation = explain(on_field(stare).script, {}, {}).value();
  const std::vector<std::string> names{"Ann\x1b"};
  EXPECT_THAT(explanation_text(explanation, names),
              AllOf(HasSubstr("Tick 60, 3 s"), HasSubstr("(-20.5, 0, 0.5) is seen"),
                    HasSubstr("they are caught"), HasSubstr("Ann\\u001b")));
  EXPECT_THAT(
      explanation_json(explanation, names),
      HasSubstr(R"("rule":"in_view","weight":1,"distance":21,"offset_deg":0,"block":null)"));
}

TEST(Explanation, RefusesATickOrPlayerThatTheRoundLacks) {
  const Scenario scenario = on_field(stare);
  EXPECT_EQ(explain(scenario.script, 81, {}).error().message,
            "there is no tick 81: the last is 80");
  EXPECT_THAT(explain(scenario.script, 1, 1).error().message, HasSubstr("no player 1"));
}

TEST(Explanation, AgreesWithTheRound) {
  for (const std::string name : {"azrael_long_wander", "vault_route_after_waiting"}) {
    Scenario scenario = load_scenario("tests/scenarios/" + name + ".json").value();
    scenario.script.ticks = 900;
    int seen_count = 0;
    run_scenario(scenario, [&](const RoundState& state) {
      if (state.tick % 10 != 0 && state.events.empty()) return;
      const Explanation explanation = explain(scenario.script, state.tick, {}).value();
      for (const PlayerExplanation& player : explanation.players) {
        const SightVerdict& verdict =
            player.caught ? player.caught->sight : state.players[player.seat].sight;
        EXPECT_EQ(player.looks.at(0).verdict.rule, verdict.rule) << name << " " << state.tick;
        seen_count += player.seen() ? 1 : 0;
      }
    });
    EXPECT_GT(seen_count, 0) << name;
  }
}

}  // namespace
}  // namespace tiptoe::scenario
