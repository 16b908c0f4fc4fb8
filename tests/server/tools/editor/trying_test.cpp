#include "server/rounds/packets/round_encoder.hpp"
#include "server/rounds/scenario/scenario.hpp"
#include "tests/server/tools/editor/editor_kit.hpp"

namespace tiptoe::editor {
namespace {

const std::string frozen_scene = R"({"guards": [{"yaw_deg": 180}], "player": [0.5, 0, -3.5]})";

std::vector<std::string> failures_of(const std::filesystem::path& file) {
  return run_scenario(scenario::load_scenario(file).value()).failures;
}

TEST_F(Editor, TheVerdictFollowsTheGazeTheBlocksAndTheSettings) {
  const auto look = [&](const std::string& scene) {
    return ask("verdict", scene)["explanation"]["players"][0]["guards"][0];
  };
  EXPECT_EQ(look(frozen_scene)["weight"], 1);
  EXPECT_EQ(look(R"({"guards": [{"yaw_deg": 90}], "player": [0.5, 0, -3.5]})")["rule"],
            "outside_cone");
  fill("0,0,-3", "0,0,-3", "crate");
  EXPECT_EQ(look(frozen_scene)["rule"], "in_view");
  EXPECT_EQ(look(R"({"player": [0.5, 0, -3.5], "crouch": true})")["block"].dump(),
            R"({"name":"crate","position":[0,0,-3]})");
  change(R"({"file":"game","path":["sight","range"],"set":5})");
  EXPECT_THAT(ask("verdict", frozen_scene)["reasons"].dump(), HasSubstr("sees only 5 blocks"));
  change(R"({"path":["guards",0],"remove":true})");
  EXPECT_EQ(ask("verdict", R"({"player": [0, 0, 0]})")["reasons"].size(), 0U);
}

TEST_F(Editor, AKeptSceneFailsOnceTheLevelLeaks) {
  fill("-1,0,-2", "1,3,-2", "stone");
  const std::string keep = R"({"title": "The wall hides", "scene": )" + frozen_scene + "}";
  ask("keep", keep);
  const auto file = folder.path() / "tests/the_wall_hides.json";
  EXPECT_THAT(failures_of(file), testing::IsEmpty());
  EXPECT_THAT(refusal("keep", keep), HasSubstr("exists"));
  fill("-1,0,-2", "1,3,-2", "glass");
  ask("save");
  EXPECT_THAT(failures_of(file), testing::ElementsAre(HasSubstr("players[0].")));
}

TEST_F(Editor, APlayStartsWhereItWasAskedToAndIsKeptWithItsWin) {
  EXPECT_THAT(refusal("keep", R"({"title": "win"})"), HasSubstr("no play"));
  ask("play", R"({"from": [5.5, 0, -5.5]})");
  const RoundSetup setup{.seed = 3, .seats = 1};
  const auto round = page->trial->game()->rules->start(setup);
  const auto tape = page->trial->observe(setup);
  const rounds::RoundEncoder encoder;
  for (SeatInput input = SeatInput::joining();
       round->state().outcome == Outcome::playing && round->state().tick < 200;
       input = SeatInput::playing({.interact = true})) {
    round->tick({&input, 1});
    tape->record_tick({&input, 1}, round->state(), encoder);
  }
  EXPECT_GT(ask("stop")["seconds"], 1);

  fill("0,0,0", "0,0,0", "gold");
  EXPECT_THAT(refusal("keep", R"({"title": "win"})"), HasSubstr("has changed since"));
  ask("undo");
  ask("keep", R"({"title": "win"})");
  EXPECT_THAT(on_disk("tests/win.json"), HasSubstr(R"("type": "won")"));
  EXPECT_THAT(failures_of(folder.path() / "tests/win.json"), testing::IsEmpty());
  change(R"({"path":["objectives",0],"set":[-6.5,0,-6.5]})");
  ask("save");
  EXPECT_THAT(failures_of(folder.path() / "tests/win.json"), Not(testing::IsEmpty()));
}

TEST_F(Editor, ShowsTheHeatAndTheBotsRoutes) {
  change(R"({"file":"game","path":["round","limit_seconds"],"set":20})");
  fill("-8,0,-4", "7,7,-4", "stone");
  const nlohmann::json heat = ask("heat");
  EXPECT_EQ(heat["strips"][0], nlohmann::json({-8, 0, -8, 16, heat["legend"][0]["color"]}));

  const nlohmann::json bots = ask("bots", R"({"seeds": 1})");
  EXPECT_EQ(bots["report"]["strategies"]["walker"]["uncaught"], 1);
  const nlohmann::json& route = bots["trails"]["walker"]["routes"][0];
  EXPECT_LT(route.front()[0], 1);
  EXPECT_GT(route.back()[0], 2);
  change(R"({"path":["guards",0],"remove":true})");
  EXPECT_THAT(refusal("bots"), HasSubstr("at least one guard"));
}

}  // namespace
}  // namespace tiptoe::editor
