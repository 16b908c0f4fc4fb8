#include "scenario_kit.hpp"

namespace tiptoe::scenario {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> warnings_on_field(const std::string& members) {
  return on_field(R"("ticks": 1, )" + members).warnings;
}

TEST(ScenarioWarning, NamesAPlayerInsideABlockOrOutsideTheMap) {
  EXPECT_THAT(
      warnings_on_field(R"("players": [{"position": [20.5, 0, 0.5]}, {"position": [20.5, -1, 0.5]},
                                       {"position": [500, 0, 0]}])"),
      ElementsAre(HasSubstr("players[1].position: player 1 at [20.5, -1, 0.5] is inside a block"),
                  HasSubstr("players[2].position: player 2 at [500, 0, 0] is outside the bounds")));
}

TEST(ScenarioWarning, NamesASpawnInsideABlockOnlyWhenSomebodyStartsThere) {
  const std::string start = R"({"game": "azrael_sneak", "ticks": 1, "map": {
      "bounds": {"min": [-8, -1, -8], "max": [8, 8, 8]},
      "fills": [{"from": [0, 0, 0], "to": [0, 0, 0], "block": "stone"}]})";
  EXPECT_THAT(parse_scenario(start + "}").value().warnings,
              ElementsAre(HasSubstr("the spawn at [0, 0, 0] is inside a block")));
  EXPECT_THAT(parse_scenario(start + R"(, "players": [{"position": [4, 0, 4]}]})").value().warnings,
              IsEmpty());
}

TEST(ScenarioWarning, SaysThatAHeldCatWithNoStateSleeps) {
  EXPECT_THAT(warnings_on_field(R"("guards": [{"hold": true}])"),
              ElementsAre(testing::ContainsRegex(R"(guards.0..hold: .*held "asleep".*"awake")")));
  EXPECT_THAT(warnings_on_field(R"("guards": [{"hold": true, "state": "asleep"}])"), IsEmpty());
  EXPECT_THAT(parse_scenario(R"({"game": "vault", "ticks": 1, "guards": [{"hold": true}]})")
                  .value()
                  .warnings,
              IsEmpty());
}

TEST(ScenarioWarning, NamesAGuardWhoCouldSeeNothing) {
  EXPECT_THAT(warnings_on_field(R"("guards": [{"position": [500, 0, 0]}])"),
              ElementsAre(HasSubstr("guards[0].position: guard 0 at [500, 0, 0] is outside")));
}

TEST(ScenarioWarning, NamesAStateThatTheGameDoesNotTake) {
  EXPECT_THAT(
      parse_scenario(R"({"game": "statues", "ticks": 1,
                  "guards": [{}, {"position": [4, 0, 0], "state": "watching"}]})")
          .value()
          .warnings,
      ElementsAre(HasSubstr(R"(guards[1].state: is ignored: this game starts him "away")")));
}

TEST(ScenarioWarning, TheExamplesHaveNone) {
  for (const auto& file : std::filesystem::directory_iterator("tests/scenarios")) {
    if (!file.is_regular_file()) continue;
    EXPECT_THAT(load_scenario(file).value().warnings, IsEmpty());
  }
}

}  // namespace
}  // namespace tiptoe::scenario
